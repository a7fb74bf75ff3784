// The board itself, with no horses: the one drawing for games, the editor and paper.
import type { ComponentChildren, SVGAttributes } from "preact";
import { useMemo } from "preact/hooks";
import { type ObstacleKind, ObstacleShape } from "../art/Obstacle.tsx";
import { range } from "../lib/range.ts";
import type { Board, Course } from "../wire.d.ts";
import { type Geometry, geometryOf, heading } from "./geometry.ts";
import { pathOf, spread } from "./loops.ts";
import { Scenery } from "./Scenery.tsx";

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

export function obstacleOn(board: Board, square: number): ObstacleKind | null {
  if (board.hedges.includes(square)) return "hedge";
  if (board.water.includes(square)) return "water";
  return board.poles.includes(square) ? "pole" : null;
}

function degrees([x, y]: [number, number]): number {
  return Math.atan2(y, x) * 180 / Math.PI;
}

function Chequers({ across, along }: { across: number; along: number }) {
  const rows = 2 * Math.max(2, Math.round(1.5 * across / along));
  const [w, h] = [along / 3, across / rows];
  const dark = range(rows * 3).filter((at) => at % 2).map((at) =>
    `M${(at % 3) * w - along / 2} ${Math.floor(at / 3) * h - across / 2}h${w}v${h}h${-w}z`
  );
  return (
    <>
      <rect x={-along / 2} y={-across / 2} width={along} height={across} fill="#fff" />
      <path d={dark.join("")} fill="#22190f" />
    </>
  );
}

function Ground({ geometry, photo }: { geometry: Geometry; photo: boolean }) {
  const { style, line, breadth, centres } = geometry;
  const d = pathOf(line);
  if (style === "tiles") return null;
  if (style === "spots") {
    return (
      <path
        d={d}
        class="way"
        stroke={photo ? "#fff9" : "#d9b877"}
        stroke-width={breadth * (photo ? 0.12 : 0.5)}
      />
    );
  }
  const ahead = spread(line, centres.length, 0.52);
  return (
    <>
      <path d={d} class="way" stroke="#0003" stroke-width={breadth * 1.17} />
      <path d={d} class="way" stroke="#fff" stroke-width={breadth * 1.11} />
      <path d={d} class="way" stroke="#e3c488" stroke-width={breadth} />
      {spread(line, centres.length, 0.5).map(([x, y], at) => (
        <path
          key={at}
          d={`M0 ${-breadth / 2}V${breadth / 2}`}
          transform={`translate(${x} ${y}) rotate(${
            degrees([ahead[at][0] - x, ahead[at][1] - y])
          })`}
          stroke="#b08f52"
          stroke-width={Math.min(2, breadth / 25)}
        />
      ))}
    </>
  );
}

function Square({ geometry, board, square }: { geometry: Geometry; board: Board; square: number }) {
  const { style, pitch, breadth, centres } = geometry;
  const [x, y] = centres[square];
  const [dx, dy] = heading(geometry, square);
  const kind = obstacleOn(board, square);
  const size = Math.min(pitch, breadth);
  // A wide track has room for the number by the rail; elsewhere an obstacle takes its place.
  const rail = breadth > 1.7 * size ? breadth * 0.38 : 0;
  const numbered = square > 0 && (rail > 0 || !kind) && (size > 17 || square % 5 === 0);
  const fontSize = size * (rail || square > 99 ? 0.36 : 0.42);
  return (
    <g transform={`translate(${x} ${y})`}>
      {style === "spots" && <circle class="spot" r={pitch * 0.47} stroke-width={pitch / 30} />}
      {style === "tiles" && (
        <>
          <rect
            class="spot"
            x={-pitch / 2}
            y={-pitch / 2}
            width={pitch}
            height={pitch}
            stroke-width={pitch / 30}
          />
          {!kind && (
            <rect
              x={-pitch * 0.48}
              y={-pitch * 0.48}
              width={pitch * 0.96}
              height={pitch * 0.17}
              fill={BANDS[Math.floor(square * BANDS.length / centres.length)]}
            />
          )}
        </>
      )}
      {square === 0 && (
        <g transform={style === "turf" ? `rotate(${degrees([dx, dy])})` : undefined}>
          <Chequers
            across={style === "spots" ? size * 0.66 : breadth}
            along={size * { spots: 0.66, tiles: 1, turf: 0.8 }[style]}
          />
        </g>
      )}
      {kind && (
        <g transform={`scale(${size / (style === "turf" ? 50 : 60)})`}>
          <ObstacleShape kind={kind} />
        </g>
      )}
      {numbered && (
        <text
          class="square-number"
          x={-dy * rail}
          y={dx * rail + fontSize * 0.4}
          font-size={Math.max(fontSize, 7)}
        >
          {square}
        </text>
      )}
    </g>
  );
}

function Heat({ geometry, heat }: { geometry: Geometry; heat: number[] }) {
  const most = Math.max(...heat) || 1;
  const size = Math.min(geometry.pitch, geometry.breadth);
  return (
    <g class="heat">
      {geometry.centres.map(([x, y], at) => (
        <circle
          key={at}
          cx={x}
          cy={y}
          r={size * 0.5 * Math.sqrt((heat[at] ?? 0) / most)}
          opacity={0.15 + 0.5 * (heat[at] ?? 0) / most}
        />
      ))}
    </g>
  );
}

export function useGeometry(course: Course): Geometry {
  return useMemo(() => geometryOf(course), [course]);
}

type Props = SVGAttributes<SVGSVGElement> & {
  course: Course;
  /** For screen readers; without one the drawing is decoration. */
  label?: string;
  /** How often horses land on each square. */
  heat?: number[];
  children?: ComponentChildren;
};

export function BoardArt({ course, label, heat, children, ...svg }: Props) {
  const geometry = useGeometry(course);
  const { width, height } = geometry;
  const { photo } = course.layout;
  const art = useMemo(() => (
    <g class={photo ? "on-photo" : undefined}>
      <rect class="grass" width={width} height={height} rx={width / 50} />
      {photo
        ? (
          <image
            href={`api/photos/${photo}`}
            width={width}
            height={height}
            preserveAspectRatio="none"
          />
        )
        : range(6).map((stripe) => (
          <rect
            key={stripe}
            class="mown"
            x={width * (2 * stripe + 1) / 13}
            width={width / 13}
            height={height}
          />
        ))}
      <Scenery geometry={geometry} name={course.board.name} />
      <Ground geometry={geometry} photo={photo !== null} />
      {range(geometry.centres.length).map((square) => (
        <Square key={square} geometry={geometry} board={course.board} square={square} />
      ))}
    </g>
  ), [course]);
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
      {heat && <Heat geometry={geometry} heat={heat} />}
      {children}
    </svg>
  );
}
