import { range } from "../../core/range.ts";
import type { Geometry } from "./geometry.ts";

const PETALS = ["#d9534f", "#f0b429", "#3f7fd0", "#f6efdc"];

function Cypress({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <ellipse rx="13" ry="4" cx="5" fill="#0003" />
      <path d="M0 0C-15-8-9-38 0-58C9-38 15-8 0 0Z" fill="#1d5a2e" />
    </g>
  );
}

/** Writes the board's name, squeezed to `room` if it is long. */
function Name(
  { name, x, y, room, fill }: { name: string; x: number; y: number; room: number; fill: string },
) {
  const size = Math.min(54, room / 6, room / (0.6 * name.length));
  return <text class="board-name" x={x} y={y + size / 3} font-size={size} fill={fill}>{name}</text>;
}

/** Draws the scenery inside and around a board of a built-in shape. */
export function Scenery({ geometry, name }: { geometry: Geometry; name: string }) {
  const { width, height, pitch, scenery } = geometry;
  if (scenery === "infield") {
    return (
      <>
        <Name name={name} x={550} y={300} room={440} fill="#f8f1dccc" />
        {[[232, 318], [262, 290], [284, 338], [816, 336], [842, 292], [872, 322]].map(([x, y]) => (
          <Cypress key={x} x={x} y={y} />
        ))}
      </>
    );
  }
  if (scenery === "piazza") {
    const [x, y] = [width / 2, height / 2];
    const radius = (height / 2 - pitch * 1.15) * 0.84;
    return (
      <>
        <rect
          x={pitch * 0.65}
          y={pitch * 0.65}
          width={width - pitch * 1.3}
          height={height - pitch * 1.3}
          fill="#b9613c"
        />
        <circle cx={x} cy={y} r={radius} fill="#c9764c" stroke="#ecd6b0" stroke-width="5" />
        {range(9).map((ray) => (
          <path
            key={ray}
            d={`M0 0V${radius}`}
            transform={`translate(${x} ${y}) rotate(${ray * 40})`}
            stroke="#ecd6b0"
            stroke-width="3"
          />
        ))}
        <ellipse
          cx={x}
          cy={y}
          rx={radius * 0.8}
          ry={radius * 0.26}
          fill="#8f4326"
          stroke="#ecd6b0"
          stroke-width="4"
        />
        <Name name={name} x={x} y={y} room={radius * 1.4} fill="#fff6e0" />
      </>
    );
  }
  if (scenery !== "clover") return null;
  return (
    <>
      {[[135, 135], [565, 135], [565, 565], [135, 565]].map(([x, y], corner) => (
        <g key={corner} transform={`translate(${x} ${y})`}>
          <circle
            r="82"
            fill="#2f7a3f"
            stroke={PETALS[corner]}
            stroke-width="6"
            stroke-dasharray="1 13"
            stroke-linecap="round"
          />
          {range(4).map((leaf) => (
            <path
              key={leaf}
              d="M0 0C-42-26-26-72 0-50C26-72 42-26 0 0Z"
              transform={`rotate(${45 + leaf * 90})`}
              fill="#63b663"
            />
          ))}
          <circle r="8" fill={PETALS[corner]} />
        </g>
      ))}
    </>
  );
}
