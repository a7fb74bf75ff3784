// This draws the track: turf, lit squares, obstacles and rails.
import { noise } from "../../../core/curves.ts";
import { lookOf, obstacleAt } from "../../canvas/obstacles.ts";
import { type Bounds, box, GOLD, line, oval, PAPER, shape, stamp } from "../../canvas/pen.ts";
import { finishOf, type Status } from "../../timeline/picture.ts";
import type { Frame, Ground } from "./frame.ts";
import { squaresIn, type View, xOf, yOf } from "./layout.ts";
import { LEVELS } from "./stage.ts";

const TURF = { day: ["#74bd54", "#62ad49", "#3f8c3c"], grand: ["#8dbb4a", "#79aa40", "#4f8634"] };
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

export function drawTurf(frame: Ground): void {
  const { pen, view, picture, sprites } = frame, { width, height, horizon, lanes } = view;
  const [light, dark, verge] = TURF[picture.grand ? "grand" : "day"];
  const edge = Math.round(yOf(view, lanes)), squares = squaresIn(view);
  box(pen, 0, horizon, width, edge - horizon, light);
  box(pen, 0, edge, width, Math.max(0, height - edge), verge);
  // A slanted rectangle is filled much faster than a path of the same shape.
  pen.setTransform(1, 0, view.slant, 1, 0, horizon);
  for (const square of squares) {
    if (square % 2) box(pen, xOf(view, square - 0.5, 0), 0, view.square, edge - horizon, dark);
  }
  pen.resetTransform();
  for (let lane = 1; lane < lanes; lane++) {
    box(pen, 0, Math.round(yOf(view, lane)), width, Math.ceil(height / 900), "#ffffff2a");
  }
  const tufts = [false, true].map((flowering) =>
    sprites.get(`tuft ${flowering} ${view.zoom > 1}`, [-7, -8, 14, 10], view.unit, (pen) => {
      line(pen, "M-2 0l-2-3M0 0v-5M2 0l2.5-3.5", verge, 0.8);
      if (flowering) shape(pen, oval(0, -5, 1.3) + oval(4.5, -3.5, 1.1), PAPER);
    })
  );
  for (const square of squares) {
    for (let i = 0; i < 3; i++) {
      const seed = square * 3 + i, depth = (i + 0.1 + 0.9 * noise(seed)) * lanes / 3;
      const x = xOf(view, square + noise(seed + 0.5) - 0.5, depth);
      stamp(pen, tufts[Number(noise(seed + 0.2) > 0.7)], x, yOf(view, depth));
    }
  }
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

/** Draws the far rail or the near one, with a post between squares. */
export function drawRail(frame: Ground, near: boolean): void {
  const { pen, view } = frame;
  const size = Math.max(0.4, Math.min(view.height / 780, view.square / 70));
  const depth = near ? view.lanes : 0, thick = Math.ceil(6 * size), high = Math.round(30 * size);
  const top = Math.round(yOf(view, depth) + (near ? 12 * size : -high)), squares = squaresIn(view);
  const rail = (x: number, y: number, width: number, height: number) => {
    box(pen, x - 1, y - 1, width + 2, height + 2.5, "#3c4a30");
    box(pen, x, y, width, height, PAPER);
  };
  for (const square of squares) {
    rail(Math.round(xOf(view, square - 0.5, depth) - thick / 2), top, thick - 1, high);
  }
  rail(0, top, view.width, thick);
}
