// This draws a board with no horses on it. Games, the editor and printed sheets all use it.
import type { ComponentChildren, SVGAttributes } from "preact";
import { useMemo } from "preact/hooks";
import { useAnswer } from "../../core/backend/index.ts";
import { range } from "../../core/range.ts";
import type { Board, Course } from "../../wire.d.ts";
import { ObstacleShape } from "../art/Obstacle.tsx";
import { bearing, type Geometry, geometryOf, heading } from "./geometry.ts";
import { distance, pathOf, type Point } from "./loops.ts";
import { obstacleOn } from "./obstacles.ts";
import { photoUrl } from "./photo.ts";
import { Scenery } from "./Scenery.tsx";
import { sceneryOf } from "./sceneryOf.ts";

const BANDS = [
  "#8a5a2b",
  "#8fd3ff",
  "#d9589b",
  "#ff9a3c",
  "#d62f2f",
  "#f4c542",
  "#2c8a3a",
  "#1f5fd0",
];

function degrees([x, y]: [number, number]): number {
  return Math.atan2(y, x) * 180 / Math.PI;
}

function Chequers({ across, along }: { across: number; along: number }) {
  const rows = Math.max(3, Math.round(3 * across / along));
  const [w, h] = [along / 3, across / rows];
  const dark = range(rows * 3).filter((at) => at % 2 === 0).map((at) =>
    `M${(at % 3) * w - along / 2} ${Math.floor(at / 3) * h - across / 2}h${w}v${h}h${-w}z`
  );
  return (
    <>
      <rect x={-along / 2} y={-across / 2} width={along} height={across} fill="#fff" />
      <path d={dark.join("")} fill="#22190f" />
    </>
  );
}

/** Returns one path that repeats a figure between every two squares. Its x axis points forward. */
function betweenSquares(geometry: Geometry, figure: Point[]): string {
  return geometry.centres.map((_, square) => {
    const [[x, y], [dx, dy]] = bearing(geometry, square + 0.5);
    return pathOf(figure.map(([on, by]) => [x + on * dx - by * dy, y + on * dy + by * dx]));
  }).join("");
}

function Ground({ geometry, photo }: { geometry: Geometry; photo: boolean }) {
  const { style, line, breadth } = geometry;
  if (!line.length) return null;
  const d = pathOf(line);
  if (style !== "turf") {
    const stroke = photo ? "#fffc" : "#d9b877";
    return <path d={d} class="way" stroke={stroke} stroke-width={breadth * (photo ? 0.1 : 0.5)} />;
  }
  return (
    <>
      <path d={d} class="way edge" stroke="#0003" stroke-width={breadth * 1.17} />
      <path d={d} class="way" stroke="#fff" stroke-width={breadth * 1.11} />
      <path d={d} class="way sand" stroke="#e3c488" stroke-width={breadth} />
      <path
        d={betweenSquares(geometry, [[0, -breadth / 2], [0, breadth / 2]])}
        stroke="#b08f52"
        stroke-width={Math.min(2, breadth / 25)}
      />
    </>
  );
}

/** Draws an arrowhead from each square into the next. */
function Direction({ geometry }: { geometry: Geometry }) {
  const size = Math.min(geometry.pitch, geometry.breadth, 110) * 0.12;
  const turf = geometry.style === "turf";
  const back = turf ? 0 : -size * 0.5;
  const d = betweenSquares(geometry, [[back, -size], [back + size * 1.2, 0], [back, size]]);
  return <path class="direction" d={d} fill={turf ? "#a07d3e" : "#4a3a20"} />;
}

function Tile({ geometry, square, plain }: { geometry: Geometry; square: number; plain: boolean }) {
  const { pitch, centres, double } = geometry;
  const width = double && distance(double, centres[square]) < 1 ? 2 * pitch : pitch;
  const frame = { x: -width / 2, y: -pitch / 2, width };
  const band = BANDS[Math.floor(square * BANDS.length / centres.length)];
  return (
    <>
      <rect class="spot" {...frame} height={pitch} stroke-width="0" />
      {!plain && <rect {...frame} height={pitch * 0.19} fill={band} />}
      <rect {...frame} height={pitch} fill="none" stroke="#4a3a20" stroke-width={pitch / 30} />
    </>
  );
}

function Square({ geometry, board, square }: { geometry: Geometry; board: Board; square: number }) {
  const { style, pitch, breadth, centres } = geometry;
  const [x, y] = centres[square];
  const [dx, dy] = heading(geometry, square);
  const kind = obstacleOn(board, square);
  const size = Math.min(pitch, breadth);
  // A wide track has room for the number by the rail. On a narrow one an obstacle replaces it.
  const rail = style === "turf" && breadth > 1.7 * size ? breadth * 0.38 : 0;
  const legible = size > Math.max(geometry.width, geometry.height) / 70;
  const numbered = square > 0 && (rail > 0 || !kind) && (legible || square % 5 === 0);
  const fontSize = size *
    (rail ? Math.max(0.36, Math.min(0.5, 17 / size)) : square > 99 ? 0.33 : 0.4);
  return (
    <g transform={`translate(${x} ${y})`} data-square={square}>
      {style === "spots" && <circle class="spot" r={pitch * 0.47} stroke-width={pitch / 30} />}
      {style === "tiles" && <Tile geometry={geometry} square={square} plain={!square || !!kind} />}
      {square === 0 && (
        <g transform={style === "turf" ? `rotate(${degrees([dx, dy])})` : undefined}>
          <Chequers
            across={style === "turf" ? breadth : size * (style === "spots" ? 0.64 : 0.8)}
            along={size * (style === "spots" ? 0.64 : style === "tiles" ? 0.8 : 0.7)}
          />
        </g>
      )}
      {kind && (
        <g transform={`scale(${size / (rail ? 54 : 64)})`}>
          <ObstacleShape kind={kind} />
        </g>
      )}
      {numbered && (
        <text
          class="square-number"
          x={-dy * rail}
          y={dx * rail + fontSize * (style === "tiles" ? 0.52 : 0.36)}
          font-size={fontSize}
        >
          {square}
        </text>
      )}
    </g>
  );
}

/** Marks the squares by how often horses land there. Small differences are exaggerated. */
function Heat({ geometry, board, heat }: { geometry: Geometry; board: Board; heat: number[] }) {
  const most = Math.max(...heat) || 1;
  const size = Math.min(geometry.pitch, geometry.breadth);
  return (
    <g class="heat">
      {geometry.centres.map(([x, y], at) => {
        const share = ((heat[at] ?? 0) / most) ** 2, kind = obstacleOn(board, at);
        return (
          <g key={at} transform={`translate(${x} ${y}) scale(${size / 100})`}>
            <circle
              r={50 * Math.sqrt(share)}
              fill={`hsl(${58 * (1 - share)} 95% 48%)`}
              opacity="0.8"
            />
            {kind && <ObstacleShape kind={kind} />}
          </g>
        );
      })}
    </g>
  );
}

export function useGeometry(course: Course): Geometry {
  return useMemo(() => geometryOf(course), [course]);
}

type Props = SVGAttributes<SVGSVGElement> & {
  course: Course;
  /** Screen readers say this label. Without one they treat the drawing as decoration. */
  label?: string;
  /** How often horses land on each square. */
  heat?: number[];
  children?: ComponentChildren;
};

export function BoardArt({ course, label, heat, children, ...svg }: Props) {
  const geometry = useGeometry(course);
  const { width, height } = geometry;
  // A board from another server may name a photo that is missing here. It is then drawn on grass.
  const name = course.layout.photo;
  const { data: url, refusal } = useAnswer(() => name ? photoUrl(name) : undefined, [name]);
  const photo = refusal ? null : name, scenery = sceneryOf(course);
  const art = useMemo(() => (
    <g class={photo ? "on-photo" : `in-${scenery}`}>
      <rect class="grass" width={width} height={height} rx={width / 50} />
      {photo
        ? (
          <image
            href={url}
            width={width}
            height={height}
            preserveAspectRatio="none"
          />
        )
        : <Scenery geometry={geometry} scenery={scenery} name={course.board.name} />}
      <Ground geometry={geometry} photo={photo !== null} />
      {range(geometry.centres.length).map((square) => (
        <Square key={square} geometry={geometry} board={course.board} square={square} />
      ))}
      <Direction geometry={geometry} />
    </g>
  ), [course, photo, url]);
  return (
    <svg
      class="board"
      viewBox={`0 0 ${width} ${height}`}
      role={label ? "img" : undefined}
      aria-label={label}
      aria-hidden={label ? undefined : true}
      {...svg}
    >
      {art}
      {heat && <Heat geometry={geometry} board={course.board} heat={heat} />}
      {children}
    </svg>
  );
}
