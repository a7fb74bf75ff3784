// This module places the name plates, and the labels of the lit squares.
import { clamp } from "../../../core/curves.ts";
import type { Action } from "../../canvas/action.ts";
import { finishOf, leads, type Status } from "../../timeline/picture.ts";
import { CROWN, DROP, HOURGLASS, PLASTER, type Sign } from "../../timeline/signs.ts";
import { subjectOf } from "./camera.ts";
import type { Frame } from "./frame.ts";
import { labelSprite } from "./label.ts";
import { NUMBER_HEIGHT, xOf, yOf } from "./layout.ts";
import { EM, type Plate, plateSprite } from "./plate.ts";
import { LEVELS } from "./stage.ts";

const MISHAPS: Partial<Record<Status, Sign>> = { hedge: HOURGLASS, water: DROP, lamed: PLASTER };

/**
 * These are a plate's height, and how far labels reach below their lane, in the plates' type size.
 */
const PLATE = 1.55, LABEL = 0.65;

/** A stretch of the picture that is covered down to `bottom`. */
type Taken = { left: number; right: number; bottom: number };

/** Returns the plates' type size, in pixels. */
function typeOf({ layout: { lane, unit, square }, stage: { density } }: Frame): number {
  return clamp(Math.min(lane * 0.66, unit * 14, square * 0.27), 9 * density, 60 * density);
}

function showLabels(frame: Frame, depth: number): Taken[] {
  const { view, picture, stage } = frame, reach = picture.move ? [] : picture.reach;
  const type = typeOf(frame), ground = yOf(view, depth);
  let raised = true;
  return reach.map((square, i) => {
    // When neighbouring labels carry words, every other one is raised so that they do not overlap.
    raised = i > 0 && reach[i - 1].status !== "running" && !raised;
    const x = xOf(view, Math.min(square.distance, finishOf(picture)), depth);
    const level = LEVELS.labels + Number(square.status !== "running");
    stage.show(labelSprite(frame, square, raised, type), level, x, ground);
    return { left: x - view.square / 2, right: x + view.square / 2, bottom: ground + LABEL * type };
  });
}

/** Returns the plate of a horse that is in shot and is not hidden by the plate. */
function usualPlate(frame: Frame, horse: number): Plate {
  const { picture, layout: { width }, stage: { density } } = frame;
  const { spots, move, up } = picture, { status } = spots[horse];
  const active = (move?.horse ?? up) === horse, mishap = move?.horse !== horse && MISHAPS[status];
  const narrow = width < Math.max(560 * density, typeOf(frame) * 36);
  return {
    silks: frame.silks[horse],
    backers: picture.backers[horse],
    name: narrow && !active ? "" : picture.names[horse],
    signs: [...leads(picture, horse) ? [CROWN] : [], ...mishap ? [mishap] : []],
    look: active ? "active" : status === "lamed" ? "lamed" : "usual",
  };
}

/** Words a horse's distance from the one in shot. It changes only when a move ends. */
function gapOf({ picture, now }: Frame, horse: number, { status }: Action): string {
  const { move, spots } = picture, subject = subjectOf(picture);
  const gap = spots[horse].distance -
    (move && now >= move.arrive ? move.to : spots[subject].distance);
  const racing = status !== "finished" && status !== "lamed";
  return racing && gap && horse !== subject ? `${gap < 0 ? "−" : "+"}${Math.abs(gap)}` : "";
}

function spriteOf(frame: Frame, name: string, plate: Plate) {
  const paint = () => plateSprite(plate, typeOf(frame) / EM, frame.sprites);
  return frame.sprites.keep(`plate ${name}`, JSON.stringify(plate), paint);
}

export function showOverlay(frame: Frame, actions: Action[]): void {
  const { view, picture, stage } = frame, type = typeOf(frame);
  const depth = picture.gate.indexOf(subjectOf(picture)) + 0.5, taken = showLabels(frame, depth);
  picture.gate.forEach((horse, lane) => {
    const { distance, pose, facing } = actions[horse], x = xOf(view, distance, lane + 0.5);
    const plate = usualPlate(frame, horse), short = { ...plate, name: "", number: horse + 1 };
    const side = x < 0 ? -1 : Number(x > view.width);
    const away = { side, words: gapOf(frame, horse, actions[horse]) };
    let sprite = spriteOf(frame, `${horse}`, side ? { ...short, away } : plate);
    // The plate trails its horse. Where the edge leaves no room, the number replaces the name.
    if (!side && x - 16 * view.unit < sprite.width) {
      sprite = spriteOf(frame, `${horse} over`, short);
    }
    const { width } = sprite;
    const trailing = x + (Math.min(0, pose.shift) - 50 + 8 * facing) * view.unit - width;
    const left = clamp(side > 0 ? x : trailing, 2, view.width - width - 2);
    const usual = yOf(view, lane + 0.5) - NUMBER_HEIGHT * view.unit;
    // A nearer horse's plate drops below the labels, and below any plate that has done so.
    const above = lane > depth
      ? taken.filter((at) => at.left < left + width && at.right > left)
      : [];
    const y = Math.max(usual, ...above.map(({ bottom }) => bottom + PLATE * type / 2));
    if (y > usual) taken.push({ left, right: left + width, bottom: y + PLATE * type / 2 });
    stage.show(sprite, LEVELS.plates + Number(plate.look === "active"), left, y);
  });
}
