import type { Pen } from "../canvas/pen.ts";

/** These are the colours of the even squares, the odd squares and the verge. */
type Colours = [light: string, dark: string, verge: string];

/**
 * A place is the scenery of the side view. All that lies beyond the track is painted in strips that
 * are `PERIOD` long, with the origin on the far edge of the track. `grand` is true at a Gran Premio.
 */
export type Place = {
  /** These are the colours of the sky by day, from the top down. */
  sky: string[];
  /** Paints what is so far away that it moves with the sky. */
  skyline(pen: Pen, grand: boolean): void;
  distance(pen: Pen, grand: boolean): void;
  stands(pen: Pen, cheering: boolean, grand: boolean): void;
  railside(pen: Pen, cheering: boolean, grand: boolean): void;
  ground: { day: Colours; grand: Colours };
  /** This many tufts, flowers or pebbles lie on each square. */
  speckles: number;
  /** Paints one of them, at most 14 wide and 8 high. `kind` is from 0 to 3. */
  speckle(pen: Pen, kind: number): void;
  /** Paints a post that goes 30 down from the origin, and the rail to the next, `span` away. */
  rail(pen: Pen, span: number, square: number, near: boolean): void;
  /** The starting stalls and the lap signs have these colours. */
  livery: { panel: string; post: string };
};
