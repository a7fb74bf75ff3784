// This is the page's only clock. It never goes back, even if the device's date is changed.

export type Cancel = () => void;

/** Times are in seconds. */
export interface Clock {
  now(): number;
  after(seconds: number, run: () => void): Cancel;
  /** Calls `draw` before every frame that the screen shows. */
  onFrame(draw: () => void): Cancel;
}

const drawers = new Set<() => void>();
let frame = 0;

function drawAll(): void {
  frame = drawers.size && requestAnimationFrame(drawAll);
  for (const draw of drawers) draw();
}

export const clock: Clock = {
  now: () => performance.now() / 1000,
  after(seconds, run) {
    const timer = setTimeout(run, Math.ceil(seconds * 1000));
    return () => clearTimeout(timer);
  },
  onFrame(draw) {
    drawers.add(draw);
    frame ||= requestAnimationFrame(drawAll);
    return () => void drawers.delete(draw);
  },
};
