// This module shows a horse, with its number, crown and rosette.
import { ramp, wave } from "../../../core/curves.ts";
import { type Action, rankOf } from "../../canvas/action.ts";
import { lookOf } from "../../canvas/obstacles.ts";
import { type Bounds, GOLD, oval, PAPER, shape, write } from "../../canvas/pen.ts";
import { type HorseSprite, paintPortrait } from "../../canvas/portrait.ts";
import { isNamed } from "../../timeline/picture.ts";
import { CROWN } from "../../timeline/signs.ts";
import type { Frame } from "./frame.ts";
import { xOf, yOf } from "./layout.ts";
import { LEVELS } from "./stage.ts";

const STANDING: Bounds = [-84, -102, 150, 112], MOVING: Bounds = [-112, -138, 208, 150];
const ROSETTES = [GOLD, "#cfd6de", "#dd9558"];
/** A fidgeting horse is painted again this many times a second. */
const FIDGET_RATE = 10;
const CROWN_SIZE = 1.5;

function spriteOf(frame: Frame, horse: number, action: Action): HorseSprite {
  const { view, picture, now, settled } = frame, { caught, status, pose } = action;
  const runner = frame.runners[horse] ??= { time: 0 }, old = runner.sprite;
  const moving = picture.move?.horse === horse, state = `${moving ? "moving" : status} `;
  // Standing horses take turns to be painted, and do not fidget during a move or a zoom.
  const due = settled && frame.repaints > 0 && Math.abs(now - runner.time) > 1 / FIDGET_RATE &&
    (!picture.move || old?.scale !== view.unit);
  if (moving || due || picture.still || !old?.key.startsWith(state)) {
    const time = !picture.still && (moving || (caught && lookOf(caught).flat)) ? now : 0;
    const scale = settled ? view.unit : Math.ceil(view.unit * 3) / 3;
    const key = state + [status, scale, time, Object.values(pose)];
    if (key !== old?.key) {
      const bounds = moving ? MOVING : STANDING, silks = frame.silks[horse];
      runner.sprite = {
        ...paintPortrait({ ...action, horse, silks, time, bounds, scale }, old),
        key,
      };
      frame.repaints--;
    }
    runner.time = now;
  }
  return runner.sprite!;
}

export function showHorse(frame: Frame, horse: number, action: Action, depth: number): void {
  const { stage, view } = frame;
  const x = xOf(view, action.distance, depth), y = yOf(view, depth), reach = 130 * view.unit;
  if (x < -reach || x > view.width + reach || y < 0 || y - reach > view.height) return;
  const sprite = spriteOf(frame, horse, action), [along, up] = sprite.bib;
  stage.show(sprite, LEVELS.lanes + 2 * depth, x, y, view.unit);
  if (isNamed(frame.picture, horse)) {
    showNumber(frame, horse, x + along * view.unit, y + up * view.unit);
  }
  showSigns(frame, horse, action, x, y);
}

/** Shows a horse's number in front of all the horses, so that none of them hides it. */
function showNumber(frame: Frame, horse: number, x: number, y: number): void {
  const { stage, sprites, view } = frame;
  const bib = sprites.get(`bib ${horse}`, [-12, -12, 24, 24], frame.detail, (pen) => {
    shape(pen, oval(0, 0, 10.5), "#fff", 1.1);
    write(pen, `${horse + 1}`, 0, 0, horse > 8 ? 14.5 : 18);
  });
  stage.show(bib, LEVELS.badges, x, y, view.unit);
}

/** Shows a finisher's rosette, the leader's crown, and the arrow over the horse whose turn it is. */
function showSigns(frame: Frame, horse: number, action: Action, x: number, y: number): void {
  const { stage, sprites, picture, now, view: { unit } } = frame;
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
  if (picture.order[0] === horse) {
    const crown = sprites.get("crown", [-2, 0, 24, 20], frame.detail * CROWN_SIZE, (pen) => {
      for (const [fill, d] of Object.entries(CROWN)) shape(pen, d, fill, 1.1);
    });
    const { shift, lift } = action.pose;
    stage.show(
      crown,
      LEVELS.labels,
      x + (shift - 6) * unit,
      y - (114 + lift) * unit,
      unit * CROWN_SIZE,
    );
  }
  if (picture.up === horse && !picture.move && !picture.wholeField) {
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
