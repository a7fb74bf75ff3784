// The squares that the next throw can reach, each with the totals that take it there.
import type { Reach } from "../wire.d.ts";
import { type Geometry, heading } from "./geometry.ts";

type Light = { status: Reach["status"]; totals: string[] };

/** On a board of few squares, two totals a lap apart share one. */
function bySquare(reach: Reach[], squares: number): Map<number, Light> {
  const lights = new Map<number, Light>();
  for (const { total, distance, status } of reach) {
    const home = status === "finished";
    const square = home ? 0 : distance % squares;
    const text = home && total < reach.at(-1)!.total ? `${total}+` : String(total);
    lights.set(square, { status, totals: [...lights.get(square)?.totals ?? [], text] });
    if (home) break;
  }
  return lights;
}

type Props = { geometry: Geometry; reach: Reach[]; labels: boolean };

export function Lights({ geometry, reach, labels }: Props) {
  const { centres, pitch, breadth, style, width } = geometry;
  const size = Math.min(pitch, breadth);
  const scale = Math.min(Math.max(size, 34), width / 14) / (style === "turf" ? 58 : 70);
  return (
    <>
      {[...bySquare(reach, centres.length)].map(([square, { status, totals }]) => {
        const [[x, y], [dx, dy]] = [centres[square], heading(geometry, square)];
        const [ox, oy] = style === "turf" && breadth > 1.7 * size
          ? [dy * breadth * 0.38, -dx * breadth * 0.38]
          : [-size * 0.27, -size * 0.27];
        const half = 17 * totals.length;
        return (
          <g key={totals[0]} class={`light ${status}`} transform={`translate(${x} ${y})`}>
            {labels
              ? (
                <g transform={`translate(${ox} ${oy}) scale(${scale})`}>
                  <rect x={-half} y="-13" width={2 * half} height="26" rx="7" />
                  <text y="7">{totals.join(", ")}</text>
                </g>
              )
              : <circle r={size * 0.47} stroke-width={size / 14} />}
          </g>
        );
      })}
    </>
  );
}
