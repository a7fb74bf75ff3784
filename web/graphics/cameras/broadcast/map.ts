// The map shows the whole lap in a corner, with every horse on it.
import { clamp, wrap } from "../../../core/curves.ts";
import type { Action } from "../../canvas/action.ts";
import { obstacleAt } from "../../canvas/obstacles.ts";
import {
  type Bounds,
  box,
  GOLD,
  line,
  oval,
  PAPER,
  RED,
  shape,
  stamp,
  write,
} from "../../canvas/pen.ts";
import { finishOf } from "../../timeline/picture.ts";
import { subjectOf } from "./camera.ts";
import type { Frame } from "./frame.ts";
import { LEVELS } from "./stage.ts";

const STRAIGHT = 170, BEND = 36;
const BOUNDS: Bounds = [-148, -63, 296, 126];

/** Returns a point of the oval, measured anticlockwise from the middle of the near straight. */
function aroundMap(laps: number, radius = BEND): [number, number] {
  const half = STRAIGHT + Math.PI * BEND, along = wrap(laps * 2 * half + STRAIGHT / 2, 2 * half);
  const side = along < half ? 1 : -1, gone = along % half;
  const angle = Math.max(0, gone - STRAIGHT) / BEND;
  const x = Math.min(gone, STRAIGHT) - STRAIGHT / 2 + Math.sin(angle) * radius;
  return [side * x, side * Math.cos(angle) * radius];
}

const track = (radius: number) =>
  `M${-STRAIGHT / 2} ${radius}h${STRAIGHT}a1 1 0 0 0 0 ${-2 * radius}h${-STRAIGHT}a1 1 0 0 0 0 ${
    2 * radius
  }z`;

export function showMap(frame: Frame, actions: Action[]): void {
  const { stage, view, picture, sprites, silks } = frame;
  const { board, laps, gate } = picture, subject = subjectOf(picture);
  const scale = Math.max(0.36, Math.min(view.height / 860, view.width / 1200));
  // On a phone the dice take the corner, and the winning post comes into shot below them.
  const [x, y] = view.width / stage.density < 600
    ? [154 * scale, 70 * scale + 38 * stage.density]
    : [view.width - 154 * scale, 70 * scale];
  const lap = clamp(Math.floor(actions[subject].distance / board.squares) + 1, 1, laps);
  const plan = sprites.get("map", BOUNDS, scale, (pen) => {
    shape(pen, track(BEND + 22), PAPER, 2);
    line(pen, track(BEND), "#74bd54", 30);
    for (let square = 0; square < board.squares; square++) {
      const effect = obstacleAt(picture, square)?.effect;
      const [from, to] = [-13, 13].map((out) => aroundMap(square / board.squares, BEND + out));
      if (effect) {
        line(
          pen,
          `M${from}L${to}`,
          effect === "lamed" ? RED : effect === "water" ? "#2482cc" : "#1f7035",
          3,
        );
      }
    }
    for (let i = 0; i < 12; i++) {
      box(
        pen,
        i % 2 * 5 - 5,
        BEND - 15 + (i >> 1) * 5,
        5,
        5,
        (i + (i >> 1)) % 2 ? "#22190f" : "#fff",
      );
    }
    if (laps > 1) write(pen, `${lap}/${laps}`, 0, 0, 28);
  }, `${lap}`);
  const dotOf = (horse: number, name: string) => {
    const { status } = actions[horse], [colour, trim] = silks[horse];
    return sprites.get(name, [-16, -16, 32, 32], scale, (pen) => {
      if (horse === subject) shape(pen, oval(0, 0, 14.5), GOLD, 1.5);
      pen.globalAlpha = status === "lamed" ? 0.4 : 1;
      shape(pen, oval(0, 0, 10.5), colour, 1.5);
      write(pen, `${horse + 1}`, 0, 0, 14, trim);
    }, `${horse} ${status === "lamed"}`);
  };
  const pointOf = (horse: number) => {
    const out = BEND + 22 * ((gate.indexOf(horse) + 0.5) / gate.length - 0.5);
    const distance = Math.min(actions[horse].distance, finishOf(picture));
    return aroundMap(distance / board.squares, out).map((length) => length * scale);
  };
  // Only the subject moves, so it has a sprite of its own and the rest are painted once a turn.
  const others = gate.filter((horse) => horse !== subject);
  const key = `${lap} ${others.map((horse) => [horse, actions[horse].distance])}`;
  const map = sprites.get("map and horses", BOUNDS, scale, (pen) => {
    pen.setTransform(1, 0, 0, 1, -plan.x, -plan.y);
    stamp(pen, plan, 0, 0);
    for (const horse of others) {
      const [along, down] = pointOf(horse);
      stamp(pen, dotOf(horse, `dot ${horse}`), along, down);
    }
  }, key);
  const [along, down] = pointOf(subject);
  stage.show(map, LEVELS.top, x, y);
  stage.show(dotOf(subject, "dot"), LEVELS.top + 1, x + along, y + down);
}
