// This module keeps a tap from reaching a control that has only just replaced another.
import { clock } from "../clock.ts";
import { SETTLE_SECONDS } from "./settle.ts";

const CONTROLS = "a[href], button, label, select, summary";
/** A change this soon after a tap was caused by that tap, so the person expects it. */
const OWN_CHANGE_SECONDS = 0.1;
/** A control occupies a place if their overlap is this share of the place or of the control. */
const COVERED = 1 / 3;

/** An aim is a place where a finger may be about to land in order to press `control`. */
type Aim = { control: Element | null; box: DOMRect; until: number };

function measure(): Map<Element, DOMRect> {
  const frame = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...frame.querySelectorAll(CONTROLS)];
  return new Map(controls.map((control) => [control, control.getBoundingClientRect()]));
}

function covers(a: DOMRect | undefined, b: DOMRect): boolean {
  if (!a) return false;
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const smaller = Math.min(a.width * a.height, b.width * b.height);
  return width > 0 && height > 0 && width * height > COVERED * smaller;
}

function settle(control: Element): void {
  if (control.hasAttribute("data-settling")) return;
  control.setAttribute("data-settling", "");
  clock.after(SETTLE_SECONDS, () => control.removeAttribute("data-settling"));
}

/**
 * For half a second, a control takes no tap if it has come under the spot that was just tapped, or
 * if the page has by itself put it where another control was. The keyboard is not held up.
 * A control that stays in place and changes its meaning needs `useSettling`.
 */
export function guardAgainstStrayTaps(): void {
  let boxes = measure();
  let aims: Aim[] = [];
  let tappedAt = -Infinity;
  const review = () => {
    const [before, now] = [boxes, clock.now()];
    boxes = measure();
    aims = aims.filter(({ until }) => until > now);
    for (const [control, box] of now - tappedAt > OWN_CHANGE_SECONDS ? before : []) {
      const after = boxes.get(control);
      const moved = !after || after.x !== box.x || after.y !== box.y;
      if (moved && box.width) aims.push({ control, box, until: now + SETTLE_SECONDS });
    }
    for (const [control, box] of boxes) {
      const takes = (aim: Aim) =>
        aim.control !== control && covers(box, aim.box) && !covers(before.get(control), aim.box);
      if (aims.some(takes)) settle(control);
    }
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "open"] };
  new MutationObserver(review).observe(document.body, changes);
  for (const type of ["scroll", "resize", "animationend", "transitionend"]) {
    addEventListener(type, () => boxes = measure(), { capture: true, passive: true });
  }
  addEventListener("click", ({ target, detail, clientX, clientY }) => {
    [boxes, tappedAt] = [measure(), clock.now()];
    if (!detail || !(target instanceof Element)) return;
    const box = new DOMRect(clientX - 8, clientY - 8, 16, 16);
    aims = [{ control: target.closest(CONTROLS), box, until: tappedAt + SETTLE_SECONDS }];
  }, { capture: true });
}
