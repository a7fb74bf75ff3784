import { useLayoutEffect, useRef } from "preact/hooks";
import { paintHills, paintSky, PERIOD } from "../../graphics/canvas/landscape.ts";
import { at, newPen, PAPER, type Pen, shape } from "../../graphics/canvas/pen.ts";
import { paintRailside, paintStands } from "../../graphics/canvas/spectators.ts";

type Light = "day" | "golden" | "night";

/** The picture is this high in its own units, with the origin on the horizon below the stand. */
const [HEIGHT, HORIZON, STAND] = [680, 340, 560];
const EVERYWHERE = [-2000, -HORIZON, 4000, HEIGHT] as const;

function wash(pen: Pen, gradient: CanvasGradient, stops: [share: number, colour: string][]): void {
  for (const stop of stops) gradient.addColorStop(...stop);
  pen.fillStyle = gradient;
  pen.fillRect(...EVERYWHERE);
}

function rays(pen: Pen, colour: string): void {
  const tip = (ray: number) =>
    `L${2000 * Math.cos(ray * Math.PI / 24)} ${2000 * Math.sin(ray * Math.PI / 24)}`;
  for (let ray = 0; ray < 48; ray += 2) shape(pen, `M0 40${tip(ray)}${tip(ray + 1)}z`, colour);
}

export function paintBackdrop(pen: Pen, light: Light): void {
  const grand = light !== "day";
  pen.lineJoin = pen.lineCap = "round";
  // The scenery repeats, so a second copy on the left covers the widest screen.
  for (const left of [-STAND - PERIOD, -STAND]) {
    at(pen, left, 0, 1, () => {
      paintSky(pen, HORIZON, grand);
      paintHills(pen, grand);
      paintStands(pen, true, grand);
      paintRailside(pen, true, grand);
    });
  }
  for (let x = -1600; x < 1400; x += 100) {
    shape(pen, `M${x} 0h101l200 ${HEIGHT}h-101z`, x % 200 ? "#72bb52" : "#63ad47");
  }
  shape(pen, "M-2000-2h4000v7h-4000z", PAPER);
  wash(pen, pen.createLinearGradient(0, -HORIZON, 0, HORIZON), [
    [0.08, `${PAPER}00`],
    [0.3, `${PAPER}70`],
    [0.5, `${PAPER}70`],
    [0.5, "#0f332000"],
    [1, grand ? "#e8a31caa" : "#0f332077"],
  ]);
  if (light === "night") {
    wash(pen, pen.createRadialGradient(0, 40, 0, 0, 40, 620), [[0, "#93604cd8"], [1, "#141457e8"]]);
  }
  if (grand) rays(pen, light === "night" ? "#ffe58a14" : "#ffe58a70");
}

/** Draws the racecourse as one opaque bitmap, which is cheap to animate over without a GPU. */
export function Backdrop({ light }: { light: Light }) {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    const observer = new ResizeObserver(() => {
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = canvas.clientHeight * devicePixelRatio;
      if (!canvas.width || !canvas.height) return;
      const pen = newPen(canvas.width, canvas.height);
      const scale = canvas.height / HEIGHT;
      at(pen, canvas.width / 2, HORIZON * scale, scale, () => paintBackdrop(pen, light));
      canvas.getContext("2d", { alpha: false })!.drawImage(pen.canvas, 0, 0);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [light]);
  return <canvas ref={element} class="backdrop" aria-hidden="true" />;
}
