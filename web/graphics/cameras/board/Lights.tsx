// This lights each square that the next throw can reach, and labels those where something waits.
import { heading } from "../../board/geometry.ts";
import { distance, type Point } from "../../board/loops.ts";
import { finishOf, type Picture, type Status } from "../../timeline/picture.ts";
import { anchorOf, type Box, inView, overlap, type Stage } from "./stage.ts";

/**
 * `lines` holds the totals that reach the square, and then what happens there, if anything. A light
 * with no label has a `type` size of 0.
 */
type Light = Box & { square: number; status: Status; lines: string[]; type: number };

/** A label is tried at each of these distances across the track, measured in its own height. */
const OFFSETS = [0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8, 2.4, -2.4, 3.2, -3.2, 4, -4, 5, -5];

/**
 * Places the lights, with labels that avoid `horses`. Totals that are a lap apart share a light.
 */
export function lightsOf(stage: Stage, picture: Picture, horses: Box[]): Light[] {
  const squares = new Map<number, Pick<Light, "square" | "status" | "lines">>();
  for (const { distance, status, label } of picture.reach) {
    const square = Math.min(distance, finishOf(picture)) % stage.centres.length;
    const key = status === "finished" ? -1 : square;
    const [total, ...outcome] = label.split(": "), earlier = squares.get(key)?.lines[0];
    squares.set(key, {
      square,
      status,
      lines: [earlier ? `${earlier}, ${total}` : total, ...outcome],
    });
  }
  const lights: Light[] = [];
  const bodies = horses.map((box) => ({ ...box, width: box.width - stage.size / 4 }));
  const loudFirst = [...squares.values()].sort((a, b) => b.lines.length - a.lines.length);
  for (const { square, status, lines } of loudFirst) {
    if (status === "running") {
      lights.push({
        at: stage.centres[square],
        width: 0,
        height: 0,
        square,
        status,
        lines,
        type: 0,
      });
      continue;
    }
    const loud = status === "lamed" || status === "finished";
    const type = Math.max(10, stage.type * 1.6) * (loud ? 1.15 : 1);
    const width = type *
      (0.6 + Math.max(...lines.map((line, row) => line.length * (row ? 0.5 : 0.58))));
    const height = type * (0.4 + 0.9 * lines.length);
    const [[x, y], [dx, dy]] = [stage.centres[square], heading(stage.geometry, square)];
    const step = Math.abs(dy) * width + Math.abs(dx) * height;
    const choices = OFFSETS.flatMap((offset) =>
      [0, -0.6, 0.6].map((slide) => {
        // An obstacle stays in sight beside its label.
        const hides = Math.abs(offset) < 1 ? 2 : 0;
        const [across, along] = [offset * step, slide * width];
        const spot: Point = [x + dy * across + dx * along, y - dx * across + dy * along];
        const box = { at: inView(stage, spot, width, height), width, height };
        const covered =
          (30 * overlap({ ...box, width: width + type / 4 }, lights) + 6 * overlap(box, bodies)) /
          (width * height);
        return { box, cost: Math.abs(offset) + 4 * Math.abs(slide) + hides + covered };
      })
    );
    const { box } = choices.reduce((best, choice) => choice.cost < best.cost ? choice : best);
    lights.push({ ...box, square, status, lines, type });
  }
  return lights.sort((a, b) => parseInt(a.lines[0]) - parseInt(b.lines[0]));
}

type Props = { stage: Stage; lights: Light[] };

export function LitSquares({ stage, lights }: Props) {
  const along = Math.min(stage.pitch, stage.breadth) * 0.88, across = along + 2 * stage.wings;
  return (
    <>
      {lights.map(({ square, status }, index) => {
        const [dx, dy] = stage.geometry.style === "tiles"
          ? [1, 0]
          : heading(stage.geometry, square);
        return (
          <rect
            key={index}
            class={`lit-square to-${status}`}
            transform={`matrix(${[dx, dy, -dy, dx, stage.centres[square]]})`}
            x={-along / 2}
            y={-across / 2}
            width={along}
            height={across}
            rx={along / (stage.geometry.style === "spots" ? 2 : 6)}
            stroke-width={along / 14}
          />
        );
      })}
      {lights.map(({ at, square }, index) => {
        const tip = anchorOf(stage, square, at);
        return distance(at, tip) > stage.pitch / 3 &&
          (
            <path
              key={`to ${index}`}
              class="light-stem"
              d={`M${at}L${tip}`}
              stroke-width={stage.type / 8}
            />
          );
      })}
    </>
  );
}

export function Labels({ lights }: { lights: Light[] }) {
  return (
    <>
      {lights.filter(({ type }) => type).map((
        { at, width, height, status, lines, type },
        index,
      ) => (
        <g key={index} class={`light to-${status}`} transform={`translate(${at})`}>
          <rect
            x={-width / 2}
            y={-height / 2}
            width={width}
            height={height}
            rx={type * 0.4}
            stroke-width={type / 14}
          />
          {lines.map((line, row) => (
            <text
              key={row}
              y={type * (1 + 0.85 * row) - height / 2}
              font-size={type * (row ? 0.82 : 1)}
            >
              {line}
            </text>
          ))}
        </g>
      ))}
    </>
  );
}
