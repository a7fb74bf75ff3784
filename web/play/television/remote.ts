// This makes the page usable with a television's remote, which has arrows, OK and Back, but no Tab.
import { controlsIn } from "../../core/controls/focus.ts";
import { type Direction, nearest } from "./nearest.ts";

/** Samsung's and LG's Back keys have only a number. */
const BACK = ["BrowserBack", "GoBack", 10009, 461];

const openDialog = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);

/** True if the focus was last moved by an arrow, rather than by Tab or a click. */
let byArrow = false;

/** True if a field needs this arrow itself. Passing through a field must not change its value. */
function keeps(field: Element, direction: Direction): boolean {
  const vertical = direction === "Up" || direction === "Down";
  if (field.matches("[type=range]")) return !byArrow || !vertical;
  if (field.matches("select, textarea, [type=number], [type=radio]")) return !byArrow;
  if (!(field instanceof HTMLInputElement) || vertical || field.selectionStart === null) {
    return false;
  }
  return direction === "Left" ? field.selectionEnd! > 0 : field.selectionStart < field.value.length;
}

/** Returns the nearest box around `element` that can scroll further in that direction. */
function scroller(element: Element | null, sign: number): Element | undefined {
  for (; element; element = element.parentElement) {
    const scrolls = element === document.scrollingElement ||
      /auto|scroll/.test(getComputedStyle(element).overflowY);
    const below = element.scrollHeight - element.clientHeight - element.scrollTop;
    if (scrolls && (sign > 0 ? below : element.scrollTop) > 1) return element;
    if (element.matches("dialog")) return;
  }
}

/** Text between two controls is scrolled through, so that it can be read. */
function scrolled(from: Element, to: HTMLElement | undefined, sign: number): boolean {
  const body = openDialog()?.querySelector(".dialog-body") ?? document.querySelector("main");
  const pane = scroller(from, sign) ?? scroller(body, sign);
  if (!pane) return false;
  const step = pane.clientHeight / 2;
  if (to && pane.contains(to)) {
    const top = pane === document.scrollingElement ? 0 : pane.getBoundingClientRect().top;
    const at = to.getBoundingClientRect().top - top;
    if (sign > 0 ? at < pane.clientHeight + step : at > -step) return false;
  }
  pane.scrollBy(0, sign * step);
  return true;
}

function move(direction: Direction): void {
  const frame = openDialog() ?? document.body;
  const controls = controlsIn(frame);
  const from = document.activeElement as HTMLElement;
  const sign = direction === "Down" || direction === "Right" ? 1 : -1;
  const vertical = direction === "Up" || direction === "Down";
  let to: HTMLElement | undefined;
  if (controls.includes(from)) {
    const boxes = controls.map((control) => control.getBoundingClientRect());
    to = controls[nearest(from.getBoundingClientRect(), boxes, direction)];
    // Past the end of a row comes the next control in reading order.
    if (!vertical) to ??= controls[controls.indexOf(from) + sign];
  } else {
    const inside = controls.filter((control) => from.contains(control));
    to = inside.find((control) => control.matches(".primary")) ?? inside[0] ?? controls[0];
  }
  if (vertical && scrolled(from, to, sign)) return;
  byArrow = true;
  to?.focus();
}

function onKey(event: KeyboardEvent): void {
  if (event.key === "Tab") byArrow = false;
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.defaultPrevented || modified) return;
  const focused = document.activeElement ?? document.body;
  const direction = event.key?.match(/^Arrow(\w+)/)?.[1] as Direction | undefined;
  const dialog = openDialog();
  if (direction && !keeps(focused, direction)) move(direction);
  else if (event.key === "Enter" && focused.matches("[type=checkbox], [type=radio]")) {
    (focused as HTMLElement).click();
  } else if (dialog && (BACK.includes(event.key) || BACK.includes(event.keyCode))) dialog.close();
  else return;
  event.preventDefault();
}

export function listenToRemote(): void {
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", () => byArrow = false);
}
