// This module measures text and fits it into its box. An element opts in with one of two classes. A
// `clipped` line that is too wide gets smaller, and wraps. Its box keeps its width, and also its
// height unless a style sheet allows more with `--lines`. Text is cut short only if it does not fit
// at the smallest size. A `shrinking` block is laid out in em. While it pushes something out of
// sight, it gets smaller as a whole, down to the share `--least` that a style sheet gives.
import { listen } from "../listen.ts";

/** The sizes to try, as shares of the usual one. */
const SHARES = [1, 0.92, 0.85, 0.78, 0.71, 0.64, 0.58, 0.52, 0.46, 0.4, 0.34];
/** Down to this share, smaller type is better than a second line. */
const ONE_LINE = 0.78;
/** Below this share, a word that is too long for a line may be broken. */
const WHOLE_WORDS = 0.55;
const SMALLEST_PIXELS = 9;
const LEADING = 1.04;

/**
 * Lengths are in pixels. `line` is the text's first height, and `room` its greatest allowed one.
 */
type Box = { element: HTMLElement; size: number; line: number; room: number; edges: number };

/** This module has set the inline style of these elements. */
const fitted = new Set<HTMLElement>();

const tooWide = ({ clientWidth, scrollWidth }: Element) => scrollWidth > clientWidth;

/** Reads the element's box, and the style that keeps the box as it is while the type changes. */
function measure(element: HTMLElement): [Box, Partial<CSSStyleDeclaration>] {
  const style = getComputedStyle(element);
  const { width, padding, margin, borderWidth, borderRadius } = style;
  const edges = parseFloat(style.paddingTop) + parseFloat(style.paddingBottom);
  const size = parseFloat(style.fontSize);
  const line = parseFloat(style.lineHeight) || element.clientHeight - edges;
  const room = line * Number(style.getPropertyValue("--lines") || 1);
  const still = { width, padding, margin, borderWidth, borderRadius, maxWidth: width };
  return [{ element, size, line, room, edges }, { ...still, height: "max-content", flex: "none" }];
}

function setType({ element, size }: Box, share: number, wraps: boolean): void {
  Object.assign(element.style, {
    fontSize: `${Math.min(size, Math.max(SMALLEST_PIXELS, size * share))}px`,
    lineHeight: LEADING,
    whiteSpace: wraps ? "normal" : "nowrap",
    overflowWrap: share < WHOLE_WORDS ? "anywhere" : "normal",
  });
}

const heightOf = ({ element, edges }: Box) => element.clientHeight - edges;
const overflows = (box: Box) => tooWide(box.element) || heightOf(box) > box.room + 1;

/** All elements are read, and then all are written, so that a step costs one layout. */
function fit(elements: HTMLElement[]): void {
  const boxes = elements.map(measure).map(([box, still]) => {
    Object.assign(box.element.style, still);
    fitted.add(box.element);
    return box;
  });
  let failing = boxes;
  for (const wraps of [false, true]) {
    for (const share of SHARES.filter((share) => wraps || share >= ONE_LINE)) {
      for (const box of failing) setType(box, share, wraps);
      failing = failing.filter(overflows);
    }
  }
  const heights = boxes.map(heightOf);
  boxes.forEach((box, at) => {
    const { element: { style }, line } = box;
    style.height = "";
    if (failing.includes(box)) {
      Object.assign(style, { whiteSpace: "", lineHeight: `${line}px`, textOverflow: "ellipsis" });
    } else {
      const lineHeight = LEADING * Math.max(1, line / heights[at]);
      Object.assign(style, { lineHeight, overflow: "visible", textWrapStyle: "balance" });
    }
  });
}

function release(within: (element: HTMLElement) => boolean): void {
  for (const element of fitted) {
    if (element.isConnected && !within(element)) continue;
    element.style.cssText = "";
    fitted.delete(element);
  }
}

function fitTextIn(root: ParentNode): void {
  const all = [...root.querySelectorAll<HTMLElement>(".clipped")];
  fit(all.filter((it) => !fitted.has(it) && it.clientWidth > 1 && tooWide(it)));
}

/**
 * Returns how far the block, or what follows it, overflows a box around it, ignoring animations.
 */
function spill(block: HTMLElement): number {
  let most = 0;
  for (let box = block.parentElement; box && box !== document.body; box = box.parentElement) {
    for (const child of box.clientHeight ? box.children : []) {
      if (!(child instanceof HTMLElement)) continue;
      if (child !== block && /absolute|fixed/.test(getComputedStyle(child).position)) continue;
      const top = child.offsetTop - (child.offsetParent === box ? 0 : box.offsetTop);
      most = Math.max(most, top + child.offsetHeight - box.clientHeight);
    }
  }
  return most;
}

function shrink(block: HTMLElement): void {
  const resize = (size: string) => {
    release((text) => block.contains(text));
    block.style.fontSize = size;
    fitTextIn(block);
    return spill(block);
  };
  let over = resize("");
  const style = getComputedStyle(block);
  const [usual, least] = [
    parseFloat(style.fontSize),
    Number(style.getPropertyValue("--least") || 1),
  ];
  for (const share of SHARES.filter((share) => share < 1 && share >= least)) {
    if (over <= 1) return;
    const before = block.style.fontSize, left = resize(`${usual * share}px`);
    if (left >= over) return void resize(before); // something else is too tall
    over = left;
  }
}

/** Fits the text near the changed nodes again, since it may now have more room. */
function refit(changed: Node[]): void {
  const beside = (element: Element) => changed.some((node) => node.contains(element));
  release(beside);
  fitTextIn(document);
  for (const block of document.querySelectorAll<HTMLElement>(".shrinking")) {
    if (changed.some((node) => node.contains(block) || block.parentElement!.contains(node))) {
      shrink(block);
    }
  }
}

/** Watches the page, and fits any text that changes before the browser paints it. */
export function keepTextFitted(): void {
  let changed: Node[] = [];
  const note = (node: Node) => {
    if (changed.push(node) > 1) return;
    requestAnimationFrame(() => {
      refit(changed);
      changed = [];
    });
  };
  new MutationObserver((changes) => {
    for (const { target, type, oldValue } of changes) {
      const element = target instanceof Element ? target : target.parentElement;
      // A figure that counts up changes in every frame, and seldom changes its width.
      const ticks = type === "characterData" && oldValue!.length === target.nodeValue!.length;
      if (ticks && !element?.closest(".clipped")) continue;
      note(element?.parentElement ?? target);
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterDataOldValue: true,
    attributeFilter: ["class", "open"],
  });
  listen("resize", () => note(document));
  document.fonts.addEventListener("loadingdone", () => note(document));
}
