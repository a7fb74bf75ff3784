// The board with a race on it.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { HorseShape } from "../art/Horse.tsx";
import { OBSTACLE_ART, obstacleOf } from "../art/Obstacle.tsx";
import { colourOf } from "../art/silks.tsx";
import { clock } from "../lib/clock.ts";
import { small, stillness } from "../lib/device.ts";
import { t } from "../lib/i18n.ts";
import { range } from "../lib/range.ts";
import type { Field } from "../race/field.ts";
import type { Move } from "../race/picture.ts";
import type { Course, Race, Reach, Runner } from "../wire.d.ts";
import { BoardArt, useGeometry } from "./BoardArt.tsx";
import { arrange, isAside, type Stand } from "./placement.ts";
import { type Geometry, heading } from "./geometry.ts";
import { Lights } from "./Lights.tsx";
import type { Point } from "./loops.ts";

type PawnProps = {
  geometry: Geometry;
  horse: number;
  spot: Runner;
  stand: Point;
  size: number;
  up: boolean;
  /** Set while this horse is galloping. */
  move: Move | null;
  now: () => number;
};

const translate = ([x, y]: Point) => `translate(${x}px, ${y}px)`;

function facesLeft(geometry: Geometry, distance: number): boolean {
  const square = distance % geometry.centres.length;
  const [dx] = heading(geometry, square);
  return Math.abs(dx) > 0.15 ? dx < 0 : geometry.centres[square][0] > geometry.width / 2;
}

function Pawn({ geometry, horse, spot, stand, size, up, move, now }: PawnProps) {
  const { centres } = geometry;
  const pawn = useRef<SVGGElement>(null);
  const resting = useRef(stand);
  const [turned, setTurned] = useState(false);
  if (!move) resting.current = stand;
  useLayoutEffect(() => {
    const { style } = pawn.current!;
    if (!move) return void (style.transform = translate(stand));
    const squares = move.to - move.from;
    const between = range(squares - 1).map((at) => centres[(move.from + at + 1) % centres.length]);
    const route = [resting.current, ...between, stand];
    const draw = () => {
      const run = squares *
        Math.min(1, Math.max(0, now() - move.start) / (move.arrive - move.start));
      const leg = Math.min(squares - 1, Math.floor(run));
      const [[x, y], [nextX, nextY]] = [route[leg], route[leg + 1]];
      style.transform = translate([x + (nextX - x) * (run - leg), y + (nextY - y) * (run - leg)]);
      setTurned(facesLeft(geometry, move.from + leg + 1));
    };
    draw();
    return clock.onFrame(draw);
  }, [move, ...stand]);
  const facingLeft = move ? turned : facesLeft(geometry, spot.distance);
  const obstacle = obstacleOf(spot.status);
  const state = move ? "galloping" : obstacle?.loses_turn ? "refusing" : spot.status;
  return (
    <g ref={pawn} class={`pawn ${state}`} data-horse={horse}>
      <g transform={`scale(${size / 120}) translate(-60 -50)`}>
        <ellipse
          class={up ? "ground up" : "ground"}
          cx="58"
          cy="86"
          rx={up ? 54 : 42}
          ry={up ? 13 : 7}
        />
        <g class="body">
          <HorseShape horse={horse} facingLeft={facingLeft} bandaged={state === "lamed"} />
        </g>
        {!move && obstacle && OBSTACLE_ART[obstacle.kind].overHorse?.()}
      </g>
    </g>
  );
}

type Props = {
  course: Course;
  race: Race;
  field: Field;
  now: () => number;
  /** The horse whose turn it is. */
  up?: number;
  reach?: Reach[];
};

/** Square boards want the whole height of a wide screen. */
export function useSquarish(course: Course): boolean {
  const { width, height } = useGeometry(course);
  return width < 1.3 * height;
}

export function Track({ course, race, field, now, up, reach = [] }: Props) {
  const move = field.move?.to === field.spots[field.move?.horse ?? 0].distance ? null : field.move;
  // The mover's place on its next square is chosen before it sets off.
  const spots = field.spots.map((spot, horse) =>
    horse === move?.horse ? { ...spot, distance: move.to } : spot
  );
  const geometry = useGeometry(course);
  const { centres, pitch, width } = geometry;
  const roomy = Math.max(
    width / 19,
    Math.min(pitch * 1.5, width / (geometry.style === "turf" ? 12.5 : 9)),
  );
  const size = roomy * (spots.length > 10 ? 0.86 : 1) * (small.value ? 1.25 : 1);
  const memory = useMemo(() => ({ stands: new Map<number, Stand>() }), [geometry, size]);
  const onCourse = race.gate.filter((horse) => spots[horse].status !== "finished");
  const distances = new Map(onCourse.map((horse) => [horse, spots[horse].distance]));
  const stands = memory.stands = arrange(geometry, size, distances, memory.stands);
  const centre = (horse: number) => centres[spots[horse].distance % centres.length];
  return (
    <BoardArt
      course={course}
      label={t("race.board", { n: course.board.squares })}
      class="board track"
    >
      <Lights geometry={geometry} reach={reach} labels={false} />
      {[...stands].filter(([horse, stand]) =>
        horse !== move?.horse && isAside(geometry, size, stand)
      ).map((
        [horse, { at, distance }],
      ) => (
        <path
          key={`${horse} ${distance}`}
          class="tether"
          d={`M${at}L${centre(horse)}`}
          stroke={colourOf(horse)}
          stroke-width={size / 28}
        />
      ))}
      {spots.map((spot, horse) => (
        <Pawn
          key={horse}
          geometry={geometry}
          horse={horse}
          spot={spot}
          stand={stands.get(horse)?.at ?? centre(horse)}
          size={size}
          move={horse === move?.horse && !stillness.value ? move : null}
          now={now}
          up={horse === up}
        />
      ))}
      <Lights geometry={geometry} reach={reach} labels />
    </BoardArt>
  );
}
