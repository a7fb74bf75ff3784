// This draws the board that lies on the table as a plain diagram, with its obstacles and pawns.
import { range } from "../../core/range.ts";
import type { Board } from "../../wire.d.ts";
import { ObstacleShape } from "../art/Obstacle.tsx";
import { colourOf } from "../art/silks.tsx";
import { BoardArt, useGeometry } from "./BoardArt.tsx";
import { type BoardInUse, type KnownBoard, knownBoard, LANDMARKS } from "./landmarks.ts";
import type { Point } from "./loops.ts";
import { obstacleOn } from "./obstacles.ts";

/** The side of one square, in the drawing's units. */
const CELL = 24;

const row = (count: number, place: (step: number) => Point) => range(count).map(place);

/**
 * Each board is a grid with `side` cells a side, and is the same after a quarter turn. `quarter`
 * holds the first quarter of the circuit, and `home` the first colour's home column.
 */
const GRIDS: Record<KnownBoard, { side: number; quarter: Point[]; home: Point[] }> = {
  monopoly40: { side: 11, quarter: row(10, (n) => [10 - n, 10]), home: [] },
  ludo40: {
    side: 11,
    quarter: [...row(5, (n) => [4, 10 - n]), ...row(4, (n) => [3 - n, 6]), [0, 5]],
    home: row(4, (n) => [5, 9 - n]),
  },
  ludo52: {
    side: 15,
    quarter: [...row(5, (n) => [6, 13 - n]), ...row(6, (n) => [5 - n, 8]), [0, 7], [0, 6]],
    home: row(5, (n) => [7, 13 - n]),
  },
};

/** These line drawings are our own signs for the landmarks. Each fills a box of 24 by 24. */
const SIGNS: Record<string, string> = {
  jail: "M4 4h16v16H4zM9 4v16M15 4v16",
  parking: "M8 20V4h5a4.5 4.5 0 0 1 0 9H8",
  to_jail: "M19 5L5 19M5 9v10h10",
  station: "M6 3h12v14H6zM6 10h12M9 17l-3 5M15 17l3 5",
  chance: "M7 8a5 5 0 1 1 7 4.5q-2 1-2 3.5M12 20v1",
  chest: "M3 8h18v11H3zM3 13h18M12 11v4",
  tax: "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M8 12h8",
  electric: "M14 2L6 14h6l-2 8 8-12h-6z",
  water: "M12 3q13 17 0 18q-13-1 0-18",
};

/** Returns the centres of these cells, followed by those of their three quarter turns. */
function turnedAround(cells: Point[], side: number): Point[] {
  const turn = ([x, y]: Point): Point => [side - 1 - y, x];
  return range(4)
    .flatMap((turns) => cells.map((cell) => range(turns).reduce(turn, cell)))
    .map(([x, y]) => [(x + 0.5) * CELL, (y + 0.5) * CELL]);
}

function Cell({ at: [x, y], kind }: { at: Point; kind: string }) {
  return <rect class={kind} x={x - CELL / 2} y={y - CELL / 2} width={CELL} height={CELL} rx="3" />;
}

function Grid({ known, board, centres }: { known: KnownBoard; board: Board; centres: Point[] }) {
  const { side, home } = GRIDS[known];
  const names: Record<number, string> = LANDMARKS[known];
  const yard = (side - 5) / 4;
  const yards = home.length ? turnedAround([[yard, side - 1 - yard]], side) : [];
  const [[x, y], [nextX, nextY]] = centres.slice(1, 3);
  const heading = Math.atan2(nextY - y, nextX - x) * 180 / Math.PI;
  return (
    <>
      <rect class="card" x="-4" y="-4" width={side * CELL + 8} height={side * CELL + 8} rx="6" />
      {turnedAround(home, side).map((at) => <Cell key={at} at={at} kind="home" />)}
      {yards.map(([x, y], colour) => (
        <g key={colour} class="yard" transform={`translate(${x} ${y}) scale(${side / 11})`}>
          <circle r="22" />
          <text y="9">{colour + 1}</text>
        </g>
      ))}
      {centres.map((at, square) => {
        const [obstacle, name] = [obstacleOn(board, square), names[square]?.split(".")[0]];
        const sign = !obstacle && SIGNS[name];
        return (
          <g key={square} transform={`translate(${at})`}>
            <Cell at={[0, 0]} kind={name ? "square landmark" : "square"} />
            {sign && <path class="sign" d={sign} transform="scale(0.7) translate(-12 -12)" />}
            {square === 0 && <path d="M-9-9h6v18h-6v-6h18v6h-6v-18h6v6h-18z" fill-rule="evenodd" />}
            {obstacle && (
              <g transform="scale(0.48)">
                <ObstacleShape kind={obstacle} />
              </g>
            )}
          </g>
        );
      })}
      <path
        class="sign arrow"
        d="M-7 0H6M0-6l6 6-6 6"
        transform={`translate(${x} ${y}) rotate(${heading})`}
      />
    </>
  );
}

type Marks = {
  pawns?: { horse: number; square: number }[];
  /** This horse's pawn is ringed, and drawn on top of the others. */
  moved?: number;
};

/** Pawns that share a square fan out diagonally, so that none seems to stand on the next one. */
function Pawns({ pawns = [], moved, centres, size }: Marks & { centres: Point[]; size: number }) {
  const stacked = [...pawns].sort((a, b) => Number(a.horse === moved) - Number(b.horse === moved));
  return (
    <>
      {stacked.map(({ horse, square }, at) => {
        const above = stacked.slice(at + 1).filter((other) => other.square === square).length;
        const place = centres[square].map((along) => along - Math.min(above, 3) * size * 0.4);
        return (
          <g key={horse} class="token" transform={`translate(${place}) scale(${size / CELL})`}>
            <circle r="12" fill={colourOf(horse)} />
            <circle r="8" fill="#fff" />
            <text y="4.5">{horse + 1}</text>
            {horse === moved && <circle class="ringed" r="16" />}
          </g>
        );
      })}
    </>
  );
}

export function Plan({ game, ...marks }: Marks & { game: BoardInUse }) {
  const [known, { course }] = [knownBoard(game), game];
  const { width, pitch, centres: drawn } = useGeometry(course);
  if (!known) {
    const size = Math.max(pitch, width / 18);
    return (
      <BoardArt course={course} class="board plan">
        <Pawns {...marks} centres={drawn} size={size} />
      </BoardArt>
    );
  }
  const { side, quarter } = GRIDS[known];
  const [centres, length] = [turnedAround(quarter, side), side * CELL];
  return (
    <svg class="plan" viewBox={`-8 -8 ${length + 16} ${length + 16}`} aria-hidden="true">
      <Grid known={known} board={course.board} centres={centres} />
      <Pawns {...marks} centres={centres} size={length / 12} />
    </svg>
  );
}
