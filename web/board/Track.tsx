// The board with a race on it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { HorseShape } from "../art/Horse.tsx";
import { colourOf } from "../art/silks.tsx";
import { small } from "../lib/device.ts";
import { t } from "../lib/i18n.ts";
import { range } from "../lib/range.ts";
import type { Course, Race, Reach, Runner } from "../wire.d.ts";
import { BoardArt, useGeometry } from "./BoardArt.tsx";
import { arrange, isAside, type Stand } from "./crowd.ts";
import { type Geometry, heading } from "./geometry.ts";
import { Lights } from "./Lights.tsx";
import type { Point } from "./loops.ts";

const LONGEST_THROW = 12;

/** Follows `target` one square every `stride` milliseconds; anything but a move jumps. */
function useGallop(target: number, stride: number): number {
  const [shown, setShown] = useState(target);
  const gallops = stride > 0 && target > shown && target - shown <= LONGEST_THROW;
  useEffect(() => {
    if (!gallops) return setShown(target);
    // By the clock rather than by ticks, so that a slow device still arrives on time.
    const [from, began] = [shown, performance.now()];
    const timer = setInterval(() => {
      setShown(Math.min(target, from + Math.floor((performance.now() - began) / stride)));
    }, stride / 3);
    return () => clearInterval(timer);
  }, [target, gallops]);
  return gallops ? shown : target;
}

function Mishap({ status }: { status: Runner["status"] }) {
  if (status === "water") {
    return (
      <g class="splash">
        {range(7).map((drop) => (
          <g key={drop} transform={`translate(60 80) rotate(${drop * 22 - 66})`}>
            <path d="M0-46c8 11 6 17 0 17s-8-6 0-17z" />
          </g>
        ))}
        <ellipse cx="60" cy="82" rx="44" ry="9" />
      </g>
    );
  }
  if (status !== "hedge") return null;
  return (
    <g class="held" transform="translate(24 6)">
      <circle r="15" />
      <path d="M-5-7v14M5-7v14" />
    </g>
  );
}

type PawnProps = {
  geometry: Geometry;
  horse: number;
  spot: Runner;
  stand: Point;
  size: number;
  stride: number;
  up: boolean;
};

function Pawn({ geometry, horse, spot, stand, size, stride, up }: PawnProps) {
  const { centres } = geometry;
  const reached = useGallop(spot.distance, stride);
  const moving = reached < spot.distance;
  // It is always on its way to the next square, and the last stride takes it to its own place.
  const next = moving ? reached + 1 : reached;
  const square = next % centres.length;
  const [x, y] = next === spot.distance ? stand : centres[square];
  const [dx] = heading(geometry, square);
  const facingLeft = Math.abs(dx) > 0.15 ? dx < 0 : x > geometry.width / 2;
  const state = moving ? "galloping" : spot.status;
  return (
    <g
      class={`pawn ${state}`}
      data-horse={horse}
      style={{
        transform: `translate(${x}px, ${y}px)`,
        transitionDuration: `${moving ? stride : stride * 3}ms`,
      }}
    >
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
        {!moving && <Mishap status={spot.status} />}
      </g>
    </g>
  );
}

type Props = {
  course: Course;
  race: Race;
  spots: Runner[];
  stride: number;
  /** The horse whose turn it is. */
  up?: number;
  reach?: Reach[];
};

/** Square boards want the whole height of a wide screen. */
export function useSquarish(course: Course): boolean {
  const { width, height } = useGeometry(course);
  return width < 1.3 * height;
}

export function Track({ course, race, spots, stride, up, reach = [] }: Props) {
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
      {[...stands].filter(([, stand]) => isAside(geometry, size, stand)).map((
        [horse, { at, distance }],
      ) => (
        <path
          key={`${horse} ${distance}`}
          class="tether"
          d={`M${at}L${centre(horse)}`}
          stroke={colourOf(horse)}
          stroke-width={size / 28}
          style={{ animationDelay: `${stride * 9}ms` }}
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
          stride={stride}
          up={horse === up}
        />
      ))}
      <Lights geometry={geometry} reach={reach} labels />
    </BoardArt>
  );
}
