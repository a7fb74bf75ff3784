const PAPER = [0xfb, 0xf5, 0xe4];
/** WCAG asks for this contrast ratio between a graphic and its background. */
const READABLE = 3;

function luminance(channels: number[]): number {
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Darkens a #rgb or #rrggbb colour just enough for a thin line of it to show on paper. */
export function readableOnPaper(colour: string): string {
  const digits = colour.slice(1).match(colour.length === 4 ? /./g : /../g)!;
  let channels = digits.map((hex) => parseInt(hex.padEnd(2, hex), 16));
  while ((luminance(PAPER) + 0.05) / (luminance(channels) + 0.05) < READABLE) {
    channels = channels.map((value) => Math.floor(value * 0.95));
  }
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
