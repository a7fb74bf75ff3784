// Shows a horse, with its shadow, dust, number and rosette.
import { apply, BIB, partsOf, stanceOf } from "../../art/anatomy.ts";
import { noise, ramp, wave, wrap } from "../../lib/curves.ts";
import { type Action, rankOf } from "./action.ts";
import { xOf, yOf } from "./layout.ts";
import { at, type Bounds, GOLD, oval, paintParts, PAPER, type Pen, shape, write } from "./pen.ts";
import type { Frame } from "./scene.ts";
import { LEVELS } from "./stage.ts";

const STANDING: Bounds = [-84, -102, 150, 112], MOVING: Bounds = [-112, -138, 208, 150];
const ROSETTES = [GOLD, "#cfd6de", "#dd9558"];
/** How often a second a fidgeting horse is painted again. */
const FIDGET_RATE = 10;

export function paintHorse(
  pen: Pen,
  horse: number,
  { pose, facing, status, landed }: Action,
): void {
  pen.scale(facing || 0.01, 1);
  if (pose.lift > -3) shape(pen, oval(pose.shift, 0, 36 - pose.lift / 3, 4.5), "#12401c44");
  pen.transform(...stanceOf(pose));
  paintParts(pen, partsOf(horse, pose, status === "lamed" && landed > 0.4));
}

function paintDust(pen: Pen, effort: number, now: number): void {
  let puffs = "", clods = "";
  for (let i = 0; i < 7; i++) {
    const age = wrap(now * 2.2 + i / 7, 1), size = effort * 11 * Math.sin(Math.PI * age ** 0.7);
    puffs += oval(-26 - 75 * age, -2 - age * 16 * noise(i) - size / 2, size * 1.2, size * 0.85);
    clods += oval(-30 - 80 * age, -age * (1 - age) * 130 * noise(i + 4), 1.6 * effort);
  }
  shape(pen, puffs, "#f7edcfb8");
  shape(pen, clods, "#5c4020");
}

export function showHorse(frame: Frame, horse: number, action: Action, depth: number): void {
  const { stage, view, sprites, picture, now } = frame, { caught, landed, effort, status } = action;
  const x = xOf(view, action.distance, depth), y = yOf(view, depth), reach = 130 * view.unit;
  if (x < -reach || x > view.width + reach || y < 0 || y - reach > view.height) return;
  const time = picture.still ? 0 : now, moving = picture.move?.horse === horse;
  const paint = (pen: Pen) => {
    if (effort > 0) paintDust(pen, effort * ramp(action.pose.lift, 16, 4), time);
    at(pen, 0, 0, 1, () => paintHorse(pen, horse, action));
    caught?.overlay?.(pen, landed, time);
  };
  const name = moving ? "mover" : `horse ${horse}`;
  const key = `${status} ${horse} ${Object.values(action.pose)} ${
    moving || caught?.flat ? time : ""
  }`;
  let sprite = sprites.kept.get(name);
  if (moving) {
    sprites.kept.delete(`horse ${horse}`);
    sprite = sprites.get(
      name,
      MOVING,
      frame.settled ? view.unit : Math.ceil(view.unit * 3) / 3,
      paint,
      key,
    );
  } else {
    // Standing horses take turns to be painted, and do not fidget during the costly frames.
    const fidgets = sprite?.key !== key && !picture.move, rescaled = sprite?.scale !== view.unit;
    const due = frame.settled && frame.repaints > 0 &&
      Math.abs(now - (sprite?.time ?? 0)) > 1 / FIDGET_RATE;
    if (!sprite?.key.startsWith(status) || picture.still || (due && (fidgets || rescaled))) {
      frame.repaints--;
      sprite = sprites.get(name, STANDING, view.unit, paint, key);
      sprite.time = now;
    }
  }
  stage.show(sprite!, LEVELS.lanes + 2 * depth, x, y, view.unit);
}

/** Shown above every horse, so that none hides another's number. */
export function showBadges(frame: Frame, horse: number, action: Action, depth: number): void {
  const { stage, view, sprites, picture, now } = frame, { unit } = view;
  const x = xOf(view, action.distance, depth), y = yOf(view, depth);
  if (Math.abs(x - view.width / 2) > view.width / 2 + 60 * unit) return;
  const stance = stanceOf(action.pose), [along, up] = apply(stance, BIB);
  const bib = sprites.get(`bib ${horse}`, [-12, -12, 24, 24], frame.detail, (pen) => {
    shape(pen, oval(0, 0, 10.5), "#fff", 1.1);
    write(pen, `${horse + 1}`, 0, 0, horse > 8 ? 14.5 : 18);
  });
  stage.show(bib, LEVELS.badges, x + along * action.facing * unit, y + up * unit, unit);

  if (action.status === "finished" && action.landed > 0.5) {
    const rank = rankOf(picture, horse), colour = ROSETTES[rank - 1] ?? "#7fb7e8";
    const rosette = sprites.get(`rosette ${rank}`, [-18, -18, 36, 48], frame.detail, (pen) => {
      shape(pen, "M-8 6l-5 20l6-3l4 5l3-20l3 20l4-5l6 3l-5-20z", colour, 1);
      let frill = "M14 0";
      for (let i = 1; i <= 12; i++) {
        frill += `A4 4 0 0 1 ${14 * wave(i / 12 + 0.25)} ${14 * wave(i / 12)}`;
      }
      shape(pen, frill, colour, 1);
      shape(pen, oval(0, 0, 10.5), PAPER, 0.8);
      write(pen, `${rank}°`, 0.5, 0, rank > 9 ? 11 : 15);
    });
    stage.show(
      rosette,
      LEVELS.badges,
      x + 78 * unit,
      y - 40 * unit,
      unit * ramp(action.landed, 0.5, 0.7),
    );
  }
  if (picture.up === horse && !picture.move) {
    const arrow = sprites.get("arrow", [-13, -22, 26, 24], frame.detail, (pen) => {
      shape(pen, "M0 0l-11-11h6v-9h10v9h6z", GOLD, 1.5);
    });
    const bounce = picture.still ? 0 : 3 * wave(now * 1.4);
    stage.show(
      arrow,
      LEVELS.badges,
      x + (action.pose.shift - 14) * unit,
      y + (bounce - 62) * unit,
      unit,
    );
  }
}
