import { useLayoutEffect, useRef } from "preact/hooks";
import { type SceneryName, sceneryOf } from "../../graphics/board/sceneryOf.ts";
import { at, newPen, PAPER, type Pen, shape } from "../../graphics/canvas/pen.ts";
import { paintPanorama } from "../../graphics/places/places.ts";
import { useTable } from "../table/context.ts";

type Light = "day" | "golden" | "night";

/** The picture is this high in its own units, with the origin on the horizon below the stand. */
const [HEIGHT, HORIZON] = [680, 340];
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

export function paintBackdrop(pen: Pen, scenery: SceneryName, light: Light): void {
  const grand = light !== "day";
  pen.lineJoin = pen.lineCap = "round";
  paintPanorama(pen, scenery, grand, HORIZON);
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

/** Draws the board's place as one opaque bitmap, which is cheap to animate over without a GPU. */
export function Panorama({ light }: { light: Light }) {
  const scenery = sceneryOf(useTable().view.game.course);
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    const observer = new ResizeObserver(() => {
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = canvas.clientHeight * devicePixelRatio;
      if (!canvas.width || !canvas.height) return;
      const pen = newPen(canvas.width, canvas.height);
      const scale = canvas.height / HEIGHT;
      at(pen, canvas.width / 2, HORIZON * scale, scale, () => paintBackdrop(pen, scenery, light));
      canvas.getContext("2d", { alpha: false })!.drawImage(pen.canvas, 0, 0);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [light, scenery]);
  return <canvas ref={element} class="backdrop" aria-hidden="true" />;
}
