// This module cuts a board into pages. Lengths are in millimetres.
import { range } from "../core/range.ts";
import type { Geometry } from "../graphics/board/geometry.ts";

/** This size fits inside a 10 mm margin on both A4 and Letter, so nobody has to choose a paper. */
const SHEET = { short: 190, long: 255 };
/** This much is kept free along each page's foot, for its caption. */
const CAPTION = 9;
export const OVERLAP = 10;
/** At this scale a sheet fits inside margins of 25 mm at the top and bottom, and 20 at the sides. */
export const WIDE_MARGINS = 0.88;
/** How wide a horse or an obstacle marker is. */
export const PIECE = 24;

/** Pieces shrink to fit their squares, but below half size they could not be cut out. */
export function pieceScale(square: number): number {
  return Math.max(0.5, Math.min(1, Math.floor(square) / PIECE));
}

export type Tiling = {
  sideways: boolean;
  columns: number;
  rows: number;
  /** The part of a page that the board may cover. */
  frame: [width: number, height: number];
  /** One unit of the drawing is this many millimetres. */
  scale: number;
  /** This is the side of a square at that scale. */
  square: number;
};

/**
 * Finds the fewest pages that give squares of at least `wanted`, and enlarges the board to fill
 * them.
 */
export function tiling({ width, height, pitch, breadth }: Geometry, wanted: number): Tiling {
  const unit = Math.min(pitch, breadth);
  const options = [false, true].map((sideways): Tiling => {
    const frame: Tiling["frame"] = sideways
      ? [SHEET.long, SHEET.short - CAPTION]
      : [SHEET.short, SHEET.long - CAPTION];
    const sides = [width, height];
    const [columns, rows] = range(2).map((axis) =>
      Math.max(1, Math.ceil((sides[axis] * wanted / unit - OVERLAP) / (frame[axis] - OVERLAP)))
    );
    const scale = Math.min(
      ...[columns, rows].map((pages, axis) =>
        (pages * (frame[axis] - OVERLAP) + OVERLAP) / sides[axis]
      ),
    );
    return { sideways, columns, rows, frame, scale, square: scale * unit };
  });
  return options.sort((a, b) => a.columns * a.rows - b.columns * b.rows || b.scale - a.scale)[0];
}
