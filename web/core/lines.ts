// These functions fit text in SVG and on a canvas, which neither wrap it nor cut it short.

function lettersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** Returns the text, cut short with an ellipsis if `measure` finds it wider than `room`. */
export function cutToFit(text: string, room: number, measure: (text: string) => number): string {
  const letters = lettersOf(text);
  while (measure(text) > room && letters.pop()) text = `${letters.join("").trim()}…`;
  return text;
}

/** Breaks the text into lines. A word is broken only if it is wider than `room`. */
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
