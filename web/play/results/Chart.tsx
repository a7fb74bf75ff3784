import { readableOnPaper } from "../../core/colour.ts";
import { wrapped } from "../../core/lines.ts";
import { range, sum } from "../../core/range.ts";
import { widthOf } from "../../graphics/canvas/lettering.ts";
import { FONT, ruler } from "../../graphics/canvas/pen.ts";

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM, LABEL] = [520, 46, 166, 12, 28, 19];
const [NAME_SIZE, NAME_WIDTH] = [16, RIGHT - 26];
const DASHES = ["none", "9 4", "2 4", "12 4 2 4"];

const widthOfName = (text: string) => widthOf(ruler(), text, NAME_SIZE);

export type Series = { name: string; colour: string; values: number[] };

type Props = {
  label: string;
  series: Series[];
  xs: number[];
  /** These are the values of the grid lines, lowest first. */
  ys: number[];
  showX: (x: number) => string;
  showY: (y: number) => string;
  cursor?: number;
};

/** Returns grid lines at round numbers that span all the values. */
export function gridFor(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(4, ...values)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const step = [1, 2, 5, 10].map((size) => size * power).find((size) => (high - low) / size <= 5)!;
  const first = Math.floor(low / step);
  return range(Math.ceil(high / step) - first + 1).map((at) => (first + at) * step);
}

/** Every line is named at its end, and differs in dashes as well as colour. */
export function Chart({ label, series, xs, ys, showX, showY, cursor }: Props) {
  const names = series.map(({ name }) => wrapped(name, NAME_WIDTH, widthOfName));
  const height = Math.max(230, sum(names.map((rows) => rows.length)) * LABEL + TOP + BOTTOM);
  const x = (value: number) =>
    LEFT + (WIDTH - LEFT - RIGHT) * (value - xs[0]) / (xs.at(-1)! - xs[0] || 1);
  const y = (value: number) =>
    height - BOTTOM - (height - BOTTOM - TOP) * (value - ys[0]) / (ys.at(-1)! - ys[0]);
  // Names are pushed apart from the top, then back up from the bottom edge.
  const ends = series.map((line, at) => ({
    ...line,
    rows: names[at],
    dash: DASHES[at % DASHES.length],
    end: y(line.values.at(-1)!),
    top: 0,
  }))
    .sort((a, b) => a.end - b.end);
  let free = 0;
  for (const line of ends) {
    line.top = Math.max(line.end, free);
    free = line.top + line.rows.length * LABEL;
  }
  free = height - BOTTOM + 8 + LABEL;
  for (const line of [...ends].reverse()) {
    free = line.top = Math.min(line.top, free - line.rows.length * LABEL);
  }
  const stride = Math.ceil(xs.length / 8);
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={label}>
      {ys.map((value) => (
        <g key={value}>
          <path class="grid" d={`M${LEFT} ${y(value)}H${WIDTH - RIGHT}`} />
          <text x={LEFT - 6} y={y(value) + 5} text-anchor="end">{showY(value)}</text>
        </g>
      ))}
      {xs.filter((_, at) => at % stride === 0).map((value) => (
        <text key={value} x={x(value)} y={height - 6} text-anchor="middle">{showX(value)}</text>
      ))}
      {ends.map(({ name, rows, colour, values, dash, top }) => (
        <g key={name}>
          <path
            class="line"
            stroke={readableOnPaper(colour)}
            stroke-width="3.2"
            stroke-dasharray={dash}
            d={`M${values.map((value, at) => `${x(xs[at])} ${y(value)}`).join("L")}`}
          />
          <path
            class="line"
            stroke="#22190f66"
            d={`M${WIDTH - RIGHT + 2} ${y(values.at(-1)!)}L${WIDTH - RIGHT + 12} ${top}`}
          />
          <circle cx={WIDTH - RIGHT + 16} cy={top} r="4.5" fill={colour} stroke="#22190f" />
          <text class="name" y={top + 5} style={{ font: `800 ${NAME_SIZE}px ${FONT}` }}>
            {rows.map((row, at) => (
              <tspan key={at} x={WIDTH - RIGHT + 24} dy={at && "1em"}>{row}</tspan>
            ))}
          </text>
        </g>
      ))}
      {cursor !== undefined && (
        <path
          class="cursor"
          d={`M${x(cursor)} ${TOP}V${height - BOTTOM}`}
        />
      )}
    </svg>
  );
}
