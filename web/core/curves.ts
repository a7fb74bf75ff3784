// These small numeric functions serve drawing and movement.

export const clamp = (value: number, low = 0, high = 1) => Math.max(low, Math.min(high, value));

export const lerp = (from: number, to: number, share: number) => from + (to - from) * share;

/** Returns 0 up to `from` and 1 beyond `to`, with an S-curve between them. */
export function ramp(value: number, from: number, to: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** Rises from 0 at `from` to 1 halfway, and is back to 0 at `to`. */
export function bump(value: number, from: number, to: number): number {
  return value <= from || value >= to ? 0 : Math.sin(Math.PI * (value - from) / (to - from)) ** 2;
}

/** This is a sine wave with a period of 1. */
export const wave = (turns: number) => Math.sin(turns * 2 * Math.PI);

export const wrap = (value: number, period: number) => ((value % period) + period) % period;

/** Returns a number from 0 to 1 that looks random, but is always the same for one seed. */
export const noise = (seed: number) => wrap(Math.sin(seed * 12.9898 + 3.7) * 43758.5453, 1);
