// Horses on one square form a group, in rows. This module places groups so that none overlap.
import type { Runner } from "../../../wire.d.ts";
import { heading } from "../../board/geometry.ts";
import type { Point } from "../../board/loops.ts";
import { type Box, inView, overlap, type Stage } from "./stage.ts";

export type Group = Box & {
  square: number;
  /** True for the group of finishers, who stand in their order of finishing. */
  home: boolean;
  columns: number;
  /**
   * The horses are listed row by row. One that leaves a large group leaves a gap, so the rest stay.
   */
  slots: (number | null)[];
};

/** A group may stand `REACH` horse widths from its square. Places are tried `STEP` apart. */
const REACH = 3, STEP = 0.25;

export function standOf(stage: Stage, groups: Group[], horse: number): Point {
  const { at, width, height, columns, slots } = groups.find(({ slots }) => slots.includes(horse))!;
  const slot = slots.indexOf(horse);
  return [
    at[0] - width / 2 + (slot % columns + 0.5) * stage.size,
    at[1] - height / 2 + (Math.floor(slot / columns) + 0.5) * stage.size,
  ];
}

/** True for a group that stands beside the track and points to its square, instead of on it. */
export const standsAside = ({ slots, home }: Group) => home || slots.length > 1;

/** Scores a place for a group, and lower is better. Counting stops once the cost passes `limit`. */
function costOf(stage: Stage, group: Group, others: Group[], way: Point, limit: number): number {
  const { size, centres, pitch } = stage, { at, width, height, square } = group;
  const x = at[0] - centres[square][0], y = at[1] - centres[square][1];
  const ahead = x * way[0] + y * way[1], across = Math.abs(x * way[1] - y * way[0]);
  const aside = standsAside(group);
  // A place beside the square is clearest. One behind it is next best, and one ahead misleads.
  let cost = across + Math.max(3 * ahead, -2.5 * ahead) + (x * x + y * y) / size;
  if (aside) {
    const gap = Math.max(Math.abs(x) - width / 2, Math.abs(y) - height / 2);
    const spare = gap - stage.breadth / 2 - size / 8;
    cost = 0.2 * across + 0.5 * Math.abs(ahead) + Math.max(2 * spare, -4 * spare);
  }
  // A horse alone does not fill its corners, so it may stand closer.
  const slack = aside ? 0 : 0.16 * size;
  const body = { at, width: width - slack, height: height - slack };
  if (cost < limit) cost += 40 * overlap(body, others) / size;
  if (cost >= limit || !aside) return cost;
  const margin = Math.min(pitch, size) / 3;
  for (const [cx, cy] of centres) {
    const hidden = Math.abs(cx - at[0]) < width / 2 + margin &&
      Math.abs(cy - at[1]) < height / 2 + margin;
    if (hidden) cost += 1.5 * pitch;
  }
  return cost;
}

/** Gives the group its best shape and place. One that has `settled` moves only for a clear gain. */
function placed(stage: Stage, group: Group, others: Group[], settled: boolean): Group {
  const { size } = stage, count = group.slots.length;
  const [x, y] = stage.centres[group.square], way = heading(stage.geometry, group.square);
  let best = group;
  let least = settled ? costOf(stage, group, others, way, Infinity) - 0.7 * size : Infinity;
  for (let rows = 1; rows <= Math.min(count, 4) && least > 0; rows++) {
    const columns = Math.ceil(count / rows), width = columns * size, height = rows * size;
    if (columns * (rows - 1) >= count || width > stage.width || height > stage.height) continue;
    const trial = { ...group, columns, width, height };
    const [wide, high] = [columns, rows].map((cells) => Math.ceil(cells / 2) + REACH);
    for (let right = -wide; right <= wide; right += STEP) {
      for (let down = -high; down <= high; down += STEP) {
        trial.at = inView(stage, [x + right * size, y + down * size], width, height);
        const cost = costOf(stage, trial, others, way, least);
        if (cost < least) [best, least] = [{ ...trial }, cost];
      }
    }
  }
  return best;
}

export type Field = { gate: number[]; spots: Runner[]; finished: number[] };

/** Places every group. Each keeps the place that it had `before`, if that is still good. */
export function arrange(stage: Stage, { gate, spots, finished }: Field, before: Group[]): Group[] {
  const squareOf = (horse: number) => spots[horse].distance % stage.centres.length;
  const racing = gate.filter((horse) => !finished.includes(horse));
  const wanted = [...new Set(racing.map(squareOf))].map((square) => (
    { square, home: false, horses: racing.filter((horse) => squareOf(horse) === square) }
  ));
  if (finished.length) wanted.push({ square: 0, home: true, horses: finished });
  wanted.sort((a, b) => b.horses.length - a.horses.length);

  const groups: Group[] = [], fresh: Group[] = [];
  for (const { square, home, horses } of wanted) {
    const old = before.find((group) => group.square === square && group.home === home);
    const fits = old &&
      horses.length >= Math.min(old.slots.length, Math.max(4, old.slots.length * 0.6)) &&
      horses.every((horse) => old.slots.includes(horse));
    if (fits) {
      groups.push({ ...old, slots: old.slots.map((one) => horses.includes(one!) ? one : null) });
    } else {
      const side = stage.size;
      fresh.push({
        square,
        home,
        slots: horses,
        columns: 1,
        at: stage.centres[square],
        width: side,
        height: side,
      });
    }
  }
  for (const group of fresh) groups.push(placed(stage, group, groups, false));
  groups.forEach((group, index) => {
    groups[index] = placed(stage, group, groups.filter((other) => other !== group), true);
  });
  return groups;
}
