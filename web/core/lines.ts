// Fitting text in SVG and on a canvas, where it neither wraps nor is cut short by itself.

function lettersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** The text or, if `measure` finds it wider than `room`, its first letters and an ellipsis. */
export function cutToFit(text: string, room: number, measure: (text: string) => number): string {
  const letters = lettersOf(text);
  while (measure(text) > room && letters.pop()) text = `${letters.join("").trim()}…`;
  return text;
}

/** The text on as many lines as it needs. Only a word that is wider than `room` is broken. */
export function wrapped(text: string, room: number, measure: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const pieces = measure(word) > room ? lettersOf(word) : [word];
    pieces.forEach((piece, at) => {
      const longer = `${lines.at(-1)}${at ? "" : " "}${piece}`;
      if (lines.length && measure(longer) <= room) lines[lines.length - 1] = longer;
      else lines.push(piece);
    });
  }
  return lines;
}
