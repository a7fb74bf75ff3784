// This table says how each obstacle looks from the side, and what a horse does on landing there.
import { bump, noise, ramp, wave, wrap } from "../../core/curves.ts";
import type { Board } from "../../wire.d.ts";
import { INK } from "../art/anatomy.ts";
import { mix, type Pose, pose } from "../art/poses.ts";
import type { Status } from "../timeline/picture.ts";
import { line, oval, PAPER, type Pen, RED, shape } from "./pen.ts";

/** `effect` is the status in which the obstacle leaves a horse. */
export type Obstacle = { kind: string; effect: Status };

/** A patch is one lane of one square. It gives half its length and depth in the horse's units. */
export type Patch = { along: number; deep: number; slant: number };

export type Look = {
  /** Paints the obstacle in one lane, with the origin in the middle of the square. */
  paint(pen: Pen, patch: Patch): void;
  /** True if the obstacle lies on the ground, and so is drawn under every horse. */
  flat?: boolean;
  /** How far short of the middle of the square a horse stops, in units. */
  short: number;
  /** The horse waits in this pose after it has landed. */
  rest: Pose;
  /** Returns the pose during the landing. `time` goes from 0 to 1, when the pose is `rest`. */
  landing(time: number, rest: Pose): Pose;
  /** Paints over the horse. `time` is that of the landing, and stays at 1 while the horse waits. */
  overlay?(pen: Pen, time: number, now: number): void;
};

const SKID = pose({
  legs: [8, 58, 70, -2, 48, 70, 30, 30, 40, 40, 40, 50],
  pitch: 9,
  neck: 22,
  head: 66,
  wind: 0.6,
  thrown: 1,
  shift: -4,
});
const rearing = (time: number) =>
  pose({
    legs: [
      -62,
      -8,
      0,
      -72,
      -22,
      -10,
      45 + 25 * wave(time * 4),
      -55,
      -100,
      50 - 25 * wave(time * 4),
      -30,
      -80,
    ],
    pitch: 38,
    shift: -12,
    neck: 34,
    head: 62,
    wind: 0.5,
    ripple: time * 3,
    thrown: 0.85,
  });
const STUMBLE = pose({
  legs: [-30, -8, 20, -42, -22, 0, 62, -62, -90, 80, 70, 80],
  pitch: -16,
  neck: 34,
  head: 30,
  wind: 0.7,
  thrown: 1,
  shift: 22,
});

const WATER = "#3aa0e6", FOAM = "#e2f5ff";

const LOOKS: Record<string, Look> = {
  hedge: {
    short: 25,
    paint(pen, { deep, slant }) {
      const bushes = Math.ceil(deep / 8);
      for (let i = 0; i < bushes; i++) {
        const near = (2 * i + 1) / bushes - 1;
        pen.save();
        pen.translate(20 + slant * near, deep * near + 3);
        shape(
          pen,
          "M-12 0Q-18-6-14-12Q-18-21-10-24Q-8-33 0-30Q8-34 11-24Q18-21 14-12Q18-6 12 0Z",
          "#1f7035",
          1.1,
        );
        shape(
          pen,
          "M-13-17Q-14-22-9-23Q-7-31 0-28.5Q7-32 10-23Q13-21 12-18Q8-14 4-18Q0-12-4-17Q-9-13-13-17Z",
          "#3f9c45",
        );
        line(pen, "M-7-23q2-3 5-1M2-25q2-2 4 0M-8-9q2 2 4 0M3-10q2 2 5 0", "#8fd66f", 1.1);
        shape(pen, "M-14-4h28v4.5h-28z", PAPER, 1);
        pen.restore();
      }
    },
    rest: pose({ neck: 40, head: 66, sit: 0.9 }),
    landing: (time, rest) =>
      mix(mix(SKID, rearing(time), ramp(time, 0.22, 0.45)), rest, ramp(time, 0.7, 1)),
  },
  water: {
    flat: true,
    short: 0,
    paint(pen, { along, deep, slant }) {
      const band = (half: number) =>
        `M${-half - slant} ${-deep - 0.6}h${2 * half}l${2 * slant} ${2 * deep + 1.2}h${-2 * half}z`;
      shape(pen, band(along), "#f0e2b8");
      shape(pen, band(along - 2.5), "#2482cc");
      shape(pen, band(along - 6), WATER);
      for (const side of [-0.5, 0.5]) {
        line(
          pen,
          `M${side * (slant + along * 0.6) - 9} ${side * deep}q3 3 6 0q3 3 6 0q3 3 6 0`,
          FOAM,
          1.2,
        );
      }
    },
    rest: pose({ lift: -5, neck: 36, head: 58, sit: 0.8 }),
    landing(time, rest) {
      const plunge = {
        ...rest,
        pitch: -5,
        lift: -7,
        wind: 0.6,
        neck: 62,
        head: 20,
        thrown: 0.5,
        shift: 0,
      };
      const shake = { ...rest, head: rest.head + 18 * wave(time * 6), swish: 40 * wave(time * 5) };
      return mix(mix(plunge, shake, ramp(time, 0.25, 0.55)), rest, ramp(time, 0.8, 1));
    },
    overlay(pen, time, now) {
      shape(pen, oval(-2, 2, 34, 5.5), WATER);
      line(pen, "M-35-2q5 3 9 0q5 3 10 0M9-2q5 3 9 0q5 3 10 0", FOAM, 1.6);
      const drop = (x: number, y: number, size: number) =>
        `M${x} ${y - 2 * size}q${2.2 * size} ${3 * size} 0 ${3 * size}q${-2.2 * size} 0 0 ${
          -3 * size
        }`;
      let drops = "";
      for (const x of [-36, -10, 6, 36, 46]) {
        drops += drop(x, (x > 30 ? -42 : -26) * (1 - wrap(now * 1.1 + noise(x), 1) ** 2), 1.7);
      }
      if (time < 0.7) {
        const flown = time / 0.7, arc = 4 * flown * (1 - flown);
        for (let i = 0; i < 22; i++) {
          drops += drop(
            (i - 10) * (2 + 6 * flown),
            -arc * (35 + 60 * noise(i)),
            1.5 + 2 * noise(i + 9),
          );
        }
        const crown = Math.sin(Math.PI * Math.min(1, flown * 1.3)) * 46, wide = 34 + 26 * flown;
        let d = "M-32 2";
        for (let i = -3; i <= 3; i++) {
          const tip = -crown * (0.55 + 0.45 * noise(i)), x = i * wide / 3;
          d += `Q${x * 0.6 - 4} ${tip / 3} ${x - 3} ${tip}q3-5 6 0Q${x * 0.7 + 2} ${tip / 2} ${
            i * 9 + 5
          } ${i < 3 ? tip / 4 : 2}`;
        }
        if (crown > 4) {
          shape(pen, d, "#b8e4ff");
          line(pen, d, "#fff", 1.5);
        }
      }
      shape(pen, drops, FOAM);
      line(pen, drops, "#2482cc", 0.7);
    },
  },
  pole: {
    short: 24,
    paint(pen, { deep, slant }) {
      const x = Math.max(slant * 0.7, 9), y = deep * 0.5;
      const upright = (side: number) =>
        shape(pen, `M${10 + side * x - 2} ${side * y}v-27l2-3l2 3v27h3v2.5h-10v-2.5z`, PAPER, 1);
      upright(-1);
      const pole = `M${10 - x - 4} ${-y - 20}L${10 + x + 4} ${y - 20}`;
      line(pen, pole, INK, 7.5);
      line(pen, pole, RED, 5.5);
      pen.lineCap = "butt";
      pen.strokeStyle = PAPER;
      pen.setLineDash([5.5, 5.5]);
      pen.stroke(new Path2D(pole));
      pen.setLineDash([]);
      upright(1);
    },
    rest: pose({
      legs: [-22, 8, 28, -40, -6, 20, 0, 0, 22, 36, -28, -50],
      neck: 26,
      head: 60,
      sit: 1,
    }),
    landing(time, rest) {
      const limp = bump(time, 0.5, 1), stride = 20 * wave(time * 5) * limp;
      const legs = rest.legs.map((angle, i) =>
        angle + [1, -1, -0.8, 0.3][Math.floor(i / 3)] * stride
      );
      const limping = { ...rest, legs, neck: rest.neck + stride / 2, pitch: stride / 8 };
      return mix(STUMBLE, limping, ramp(time, 0.28, 0.48));
    },
    overlay(pen, time) {
      const size = bump(time, 0, 0.6) * 1.3;
      for (let i = 0; size > 0 && i < 4; i++) {
        const turn = time * 3 + i / 4;
        pen.save();
        pen.transform(size, 0, 0, size, 52 + 17 * wave(turn), -68 + 5 * wave(turn + 0.25));
        shape(
          pen,
          "M0-5l1.5 3.3 3.5.4-2.6 2.4.7 3.5L0 2.8l-3.1 1.8.7-3.5L-5-1.3l3.5-.4z",
          "#ffe04a",
          0.8,
        );
        pen.restore();
      }
    },
  },
};

/** An obstacle without an entry of its own looks like the one that has the same effect. */
const BY_EFFECT: Partial<Record<Status, Look>> = { water: LOOKS.water, lamed: LOOKS.pole };

export const lookOf = ({ kind, effect }: Obstacle): Look =>
  LOOKS[kind] ?? BY_EFFECT[effect] ?? LOOKS.hedge;

/** Returns the obstacles by square. No other canvas code reads the board's lists. */
function obstaclesOf(board: Board): Map<number, Obstacle> {
  const lists: [number[], Obstacle][] = [
    [board.hedges, { kind: "hedge", effect: "hedge" }],
    [board.water, { kind: "water", effect: "water" }],
    [board.poles, { kind: "pole", effect: "lamed" }],
  ];
  return new Map(lists.flatMap(([squares, obstacle]) => squares.map((at) => [at, obstacle])));
}

const known = new WeakMap<Board, Map<number, Obstacle>>();

/** Returns the obstacle at a distance. There is none before the gate or beyond the finish. */
export function obstacleAt({ board, laps }: { board: Board; laps: number }, distance: number) {
  if (!known.has(board)) known.set(board, obstaclesOf(board));
  if (distance < 0 || distance >= board.squares * laps) return undefined;
  return known.get(board)!.get(distance % board.squares);
}
