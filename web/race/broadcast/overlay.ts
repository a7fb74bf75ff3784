// Moves the name plates and labels along with the horses.
import { clamp } from "../../lib/curves.ts";
import { finishOf, positionOf } from "../picture.ts";
import type { Action } from "./action.ts";
import { subjectOf } from "./camera.ts";
import { NUMBER_HEIGHT, xOf, yOf } from "./layout.ts";
import type { Frame } from "./scene.ts";

/** `plates` is in lane order, `labels` in the order of the reach. */
export type Overlay = {
  plates: HTMLElement[];
  labels: HTMLElement[];
  widths: WeakMap<Element, number>;
};

export function placeOverlay(frame: Frame, actions: Action[], overlay: Overlay): void {
  const { view, picture, now } = frame, { density } = frame.stage, subject = subjectOf(picture);
  const put = (element: HTMLElement, x: number, y: number) => {
    const transform = `translate(${Math.round(x) / density}px, ${Math.round(y) / density}px)`;
    if (element.style.transform !== transform) element.style.transform = transform;
  };
  picture.gate.forEach((horse, lane) => {
    const plate = overlay.plates[lane], { distance, status, pose, facing } = actions[horse];
    const x = xOf(view, distance, lane + 0.5), width = (overlay.widths.get(plate) ?? 0) * density;
    const edge = x < 0 ? "behind" : x > view.width ? "ahead" : "";
    const gap = Math.round(positionOf(picture, horse, now) - positionOf(picture, subject, now));
    const racing = status !== "finished" && status !== "lamed";
    const words = edge && racing && gap ? `${gap < 0 ? "−" : "+"}${Math.abs(gap)}` : "";
    // The plate trails its horse. Where the edge leaves no room, it slides over and shows the number.
    const trailing = x + (Math.min(0, pose.shift) - 50 + 8 * facing) * view.unit - width;
    const left = clamp(trailing, 2, view.width - width - 2);
    const mode = edge || (x - 16 * view.unit < width ? "over" : "");
    if (plate.dataset.mode !== mode) plate.dataset.mode = mode;
    if (plate.lastChild!.textContent !== words) plate.lastChild!.textContent = words;
    put(
      plate,
      edge === "ahead" ? view.width - width - 2 : left,
      yOf(view, lane + 0.5) - NUMBER_HEIGHT * view.unit,
    );
  });
  const depth = picture.gate.indexOf(subject) + 0.5;
  overlay.labels.forEach((label, i) => {
    const square = Math.min(picture.reach[i].distance, finishOf(picture));
    put(label, xOf(view, square, depth), yOf(view, depth));
  });
}
