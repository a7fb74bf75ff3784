// Moves the name plates and labels along with the horses.
import { clamp } from "../../lib/curves.ts";
import { finishOf } from "../picture.ts";
import type { Action } from "./action.ts";
import { subjectOf } from "./camera.ts";
import { NUMBER_HEIGHT, xOf, yOf } from "./layout.ts";
import type { Frame } from "./scene.ts";

/** `plates` is in lane order, `labels` in the order of the reach. */
export type Overlay = {
  plates: HTMLElement[];
  labels: HTMLElement[];
  widths: WeakMap<Element, number>;
  /** The plates' font size. Like the widths, it is in CSS pixels. */
  type: number;
};

/** In the plates' type size: a plate's height, and how far the labels reach below their lane. */
const PLATE = 1.55, LABEL = 0.65;

export function placeOverlay(frame: Frame, actions: Action[], overlay: Overlay): void {
  const { view, picture, now, stage } = frame, subject = subjectOf(picture);
  const depth = picture.gate.indexOf(subject) + 0.5, ground = yOf(view, depth);
  // Gaps change only when the mover lands, since new words at each square would cost a layout.
  const { move } = picture;
  const landing = move && now >= move.arrive ? move.to : picture.spots[subject].distance;
  const type = overlay.type * stage.density;
  const taken = overlay.labels.map((label, i) => {
    const x = xOf(view, Math.min(picture.reach[i].distance, finishOf(picture)), depth);
    stage.place(label, x, ground);
    return { left: x - view.square / 2, right: x + view.square / 2, bottom: ground + LABEL * type };
  });
  picture.gate.forEach((horse, lane) => {
    const plate = overlay.plates[lane], { distance, status, pose, facing } = actions[horse];
    const x = xOf(view, distance, lane + 0.5);
    const width = (overlay.widths.get(plate) ?? 0) * stage.density;
    const edge = x < 0 ? "out behind" : x > view.width ? "out ahead" : "";
    const gap = picture.spots[horse].distance - landing;
    const racing = status !== "finished" && status !== "lamed";
    const words = edge && racing && gap && horse !== subject
      ? `${gap < 0 ? "−" : "+"}${Math.abs(gap)}`
      : "";
    // The plate trails its horse. Where the edge leaves no room, it slides over and shows the number.
    const trailing = x + (Math.min(0, pose.shift) - 50 + 8 * facing) * view.unit - width;
    const left = clamp(x > view.width ? x : trailing, 2, view.width - width - 2);
    const mode = edge || (x - 16 * view.unit < width ? "over" : "");
    if (plate.dataset.mode !== mode) plate.dataset.mode = mode;
    if (plate.lastChild!.textContent !== words) plate.lastChild!.textContent = words;
    const usual = yOf(view, lane + 0.5) - NUMBER_HEIGHT * view.unit;
    // A nearer horse's plate drops below the labels, and below any plate that has done so.
    const above = lane > depth
      ? taken.filter((at) => at.left < left + width && at.right > left)
      : [];
    const y = Math.max(usual, ...above.map(({ bottom }) => bottom + PLATE * type / 2));
    if (y > usual) taken.push({ left, right: left + width, bottom: y + PLATE * type / 2 });
    stage.place(plate, left, y);
  });
}
