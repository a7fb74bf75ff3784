// This module places the name plates, and the labels of the lit squares.
import { clamp } from "../../../core/curves.ts";
import type { Action } from "../../canvas/action.ts";
import { finishOf, isNamed, type Status } from "../../timeline/picture.ts";
import { DROP, HOURGLASS, PLASTER, type Sign } from "../../timeline/signs.ts";
import { subjectOf } from "./camera.ts";
import type { Frame } from "./frame.ts";
import { labelSprite } from "./label.ts";
import { NUMBER_HEIGHT, xOf, yOf } from "./layout.ts";
import { EM, type Plate, plateSprite } from "./plate.ts";
import { LEVELS } from "./stage.ts";

const MISHAPS: Partial<Record<Status, Sign>> = { hedge: HOURGLASS, water: DROP, lamed: PLASTER };

/** Returns the plates' type size, in pixels. */
function typeOf({ layout: { lane, square }, stage: { density }, picture }: Frame): number {
  const most = picture.atGate || picture.wholeField ? lane * 0.72 : Infinity;
  return clamp(Math.min(most, square * 0.33), 10 * density, 60 * density);
}

/** Labels only the squares where something would happen. */
function showLabels(frame: Frame): void {
  const { view, picture, stage } = frame, reach = picture.move ? [] : picture.reach;
  const depth = picture.gate.indexOf(subjectOf(picture)) + 0.5;
  let raised = true;
  reach.forEach((square, i) => {
    // Of neighbouring labels, every other one is raised so that they do not overlap.
    raised = i > 0 && reach[i - 1].status !== "running" && !raised;
    if (square.status === "running") return;
    const x = xOf(view, Math.min(square.distance, finishOf(picture)), depth);
    stage.show(labelSprite(frame, square, raised), LEVELS.labels, x, yOf(view, depth));
  });
}

function plateOf({ picture, silks }: Frame, horse: number): Plate {
  const { spots, move, order } = picture, { status } = spots[horse];
  return {
    silks: silks[horse],
    backers: picture.backers[horse],
    name: picture.names[horse],
    mishap: move?.horse === horse ? undefined : MISHAPS[status],
    look: horse === order[0] ? "leader" : status === "lamed" ? "lamed" : "usual",
  };
}

export function showOverlay(frame: Frame, actions: Action[]): void {
  const { view, picture, stage, sprites } = frame;
  // Where a line-up's plates would cover each other, only the first three horses get one.
  const crowded = (picture.atGate || picture.wholeField) && view.lane < 1.3 * typeOf(frame);
  showLabels(frame);
  picture.gate.forEach((horse, lane) => {
    if (!isNamed(picture, horse) || (crowded && !picture.order.slice(0, 3).includes(horse))) return;
    const { distance, pose, facing } = actions[horse], x = xOf(view, distance, lane + 0.5);
    const plate = plateOf(frame, horse), scale = typeOf(frame) / EM;
    const paint = () => plateSprite(plate, scale);
    const sprite = sprites.keep(`plate ${horse}`, JSON.stringify([plate, scale]), paint);
    // The plate trails its horse. With no room there, it is left out, except in a line-up.
    const behind = x + (Math.min(0, pose.shift) - 50 + 8 * facing) * view.unit - sprite.width;
    if (x < 0 || (behind < 0 && !picture.atGate && !picture.wholeField)) return;
    const left = Math.max(0, behind);
    const y = yOf(view, lane + 0.5) - NUMBER_HEIGHT * view.unit;
    stage.show(sprite, LEVELS.plates + Number(plate.look === "leader"), left, y);
  });
}
