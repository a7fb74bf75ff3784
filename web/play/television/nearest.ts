// This module finds the control that an arrow key leads to.

export type Box = { left: number; right: number; top: number; bottom: number };
export type Direction = "Left" | "Right" | "Up" | "Down";

/** Rotates a box so that the arrow's direction becomes right. */
function turned({ left, right, top, bottom }: Box, direction: Direction): Box {
  if (direction === "Right") return { left, right, top, bottom };
  if (direction === "Left") return { left: -right, right: -left, top, bottom };
  const across = { top: left, bottom: right };
  return direction === "Down"
    ? { left: top, right: bottom, ...across }
    : { left: -bottom, right: -top, ...across };
}

/** True if the small box lies on the large one, as a link may lie on a card. */
function liesOn(small: Box, large: Box): boolean {
  const [x, y] = [(small.left + small.right) / 2, (small.top + small.bottom) / 2];
  return small.bottom - small.top < large.bottom - large.top &&
    x > large.left && x < large.right && y > large.top && y < large.bottom;
}

/**
 * Returns the index of the nearest box in that direction, or -1. Left and right keep to the row,
 * while up and down reach the next row wherever its controls are.
 */
export function nearest(from: Box, boxes: Box[], direction: Direction): number {
  const here = turned(from, direction);
  const vertical = direction === "Up" || direction === "Down";
  const costs = boxes.map((box) => {
    if (direction === "Down" && liesOn(box, from)) return 0;
    const there = turned(box, direction);
    const beyond = there.left + there.right > 2 * here.right && there.left > here.left;
    const aside = Math.max(0, there.top - here.bottom, here.top - there.bottom);
    if (!beyond || (aside > 0 && !vertical)) return Infinity;
    const offCentre = Math.abs(there.top + there.bottom - here.top - here.bottom) / 2;
    return Math.max(0, there.left - here.right) + aside / 4 + offCentre / 50;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
