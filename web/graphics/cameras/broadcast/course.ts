// This draws what lies on the track: the lit squares and the obstacles.
import { lookOf, obstacleAt } from "../../canvas/obstacles.ts";
import { type Bounds, GOLD, line, shape, stamp } from "../../canvas/pen.ts";
import { finishOf, type Status } from "../../timeline/picture.ts";
import type { Frame, Ground } from "./frame.ts";
import { squaresIn, type View, xOf, yOf } from "./layout.ts";
import { LEVELS } from "./stage.ts";

const LIGHTS: Partial<Record<Status, string>> = {
  running: "#fdf7c4",
  water: "#c9ecff",
  lamed: "#f0362c",
  finished: GOLD,
};

/** Returns the outline of a patch of ground, between two distances and two depths. */
export function patchOf(view: View, from: number, to: number, far: number, near: number): string {
  const corners = [[from, far], [to, far], [to, near], [from, near]];
  return `M${corners.map(([distance, depth]) => [xOf(view, distance, depth), yOf(view, depth)])}z`;
}

/** Lights the squares that the next throw can reach. An obstacle shows through its light. */
export function showLights({ stage, view, layout, picture, sprites, settled }: Frame): void {
  const { move, up, reach } = picture, finish = finishOf(picture);
  if (move || up === null || reach.length === 0) return;
  const lane = picture.gate.indexOf(up),
    first = Math.min(finish, ...reach.map((at) => at.distance));
  const strip = { ...layout, width: 0, horizon: 0, lanes: 0, centre: first, zoom: 1 };
  const bounds: Bounds = [-layout.square, 0, (reach.length + 4) * layout.square, layout.lane];
  const sprite = sprites.get("lights", bounds, settled ? view.zoom : 1, (pen) => {
    for (const { distance, status } of reach) {
      const square = Math.min(distance, finish), won = status === "finished";
      const d = patchOf(strip, square - (won ? -0.15 : 0.43), square + (won ? 2 : 0.43), 0.1, 0.9);
      const colour = LIGHTS[status] ?? "#ffa53a";
      shape(pen, d, colour + (won || status === "running" ? "c0" : "70"));
      line(pen, d, colour, layout.lane * 0.08);
    }
  }, JSON.stringify(reach));
  stage.show(sprite, LEVELS.lights, xOf(view, first, lane), yOf(view, lane), view.zoom);
}

/** Draws either the obstacles that lie flat or those that stand. */
export function drawObstacles({ pen, view, picture, sprites }: Ground, flat: boolean): void {
  const deep = view.lane / view.unit / 2;
  const patch = { along: view.square / view.unit / 2, deep, slant: deep * view.slant };
  const half = Math.max(patch.along, 38) + patch.slant, top = deep + (flat ? 2 : 36);
  const bounds: Bounds = [-half, -top, 2 * half, top + deep + 6];
  for (const square of squaresIn(view)) {
    const obstacle = obstacleAt(picture, square), look = obstacle && lookOf(obstacle);
    if (!look || Boolean(look.flat) !== flat) continue;
    const name = `${obstacle.kind} ${view.zoom > 1}`;
    const sprite = sprites.get(
      name,
      bounds,
      view.unit,
      (pen) => look.paint(pen, patch),
      `${view.square}`,
    );
    for (let depth = 0.5; depth < view.lanes; depth++) {
      stamp(pen, sprite, xOf(view, square, depth), yOf(view, depth));
    }
  }
}
