// This prints the board on one page, or on several that overlap.
import { range } from "../core/range.ts";
import { BoardArt, useGeometry } from "../graphics/board/BoardArt.tsx";
import type { Course } from "../wire.d.ts";
import type { Say } from "./Sheet.tsx";
import { OVERLAP, type Tiling } from "./tiling.ts";

type Place = { plan: Tiling; column: number; row: number };

function pageName(column: number, row: number): string {
  return `${(row + 10).toString(36).toUpperCase()}${column + 1}`;
}

/**
 * A page's right and bottom strips are repeated on its neighbours. Both copies carry the same
 * crosshairs, which meet when the neighbour's edge lies on the dashed line.
 */
function Joins({ plan: { frame: [width, height], columns, rows }, column, row }: Place) {
  const edges = [
    column > 0 && { x: 0 },
    row > 0 && { y: 0 },
    column < columns - 1 && { x: width - OVERLAP, under: pageName(column + 1, row) },
    row < rows - 1 && { y: height - OVERLAP, under: pageName(column, row + 1) },
  ].filter((edge) => edge !== false) as { x?: number; y?: number; under?: string }[];
  return (
    <svg class="joins" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {edges.map(({ x, y, under }, at) => {
        const length = x === undefined ? width : height;
        // The join is drawn as a left edge, and mirrored in the diagonal for a top one.
        const place = x === undefined ? `matrix(0 1 1 0 0 ${y})` : `translate(${x})`;
        const middle = x === undefined
          ? [width / 2, y! + OVERLAP / 2]
          : [x + OVERLAP / 2, height / 2];
        return (
          <g key={at}>
            <g transform={place}>
              {under && <rect width={OVERLAP} height={length} />}
              <path class="seam" d={`M0 0V${length}`} />
              {[0.15, 0.85].map((share) => (
                <g key={share} transform={`translate(0 ${length * share})`}>
                  <circle r="2.5" />
                  <path d="M-4 0H4" />
                </g>
              ))}
            </g>
            {under && <text x={middle[0]} y={middle[1] + 1.5}>{under}</text>}
          </g>
        );
      })}
    </svg>
  );
}

function Locator({ plan: { columns, rows }, column, row }: Place) {
  return (
    <svg class="locator" viewBox={`-.1 -.1 ${columns + 0.2} ${rows + 0.2}`} aria-hidden="true">
      {range(columns * rows).map((at) => (
        <rect
          key={at}
          x={at % columns}
          y={Math.floor(at / columns)}
          width="1"
          height="1"
          fill={at === row * columns + column ? "#22190f" : "#fff"}
        />
      ))}
    </svg>
  );
}

type Props = { course: Course; name: string; plan: Tiling; say: Say };

export function BoardSheets({ course, name, plan, say }: Props) {
  const { width, height } = useGeometry(course);
  const { columns, rows, frame, scale } = plan;
  const tiled = columns * rows > 1;
  const start = (index: number, pages: number, side: number, room: number) => {
    const spare = pages * (room - OVERLAP) + OVERLAP - side * scale;
    return (index * (room - OVERLAP) - spare / 2) / scale;
  };
  return (
    <>
      {range(columns * rows).map((at) => {
        const place = { plan, column: at % columns, row: Math.floor(at / columns) };
        const x = start(place.column, columns, width, frame[0]);
        const y = start(place.row, rows, height, frame[1]);
        return (
          <section key={at} class="sheet">
            <div class={plan.sideways ? "leaf landscape" : "leaf"}>
              <div class="tile" style={{ height: `${frame[1]}mm` }}>
                <BoardArt
                  course={course}
                  viewBox={`${x} ${y} ${frame[0] / scale} ${frame[1] / scale}`}
                />
                <Joins {...place} />
              </div>
              <p class="caption">
                {tiled && <Locator {...place} />}
                {tiled && <b>{pageName(place.column, place.row)}</b>}
                <strong class="clipped">{name}</strong>
                <span>{say(tiled ? "print.joining" : "print.board_note")}</span>
              </p>
            </div>
          </section>
        );
      })}
    </>
  );
}
