// This camera shows the race from the side, as television does.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { silksOf } from "../../art/silks.tsx";
import type { Picture } from "../../timeline/picture.ts";
import type { Size, Take } from "./film.ts";
import { type Operator, operatorOf } from "./operator.ts";

/** A larger picture than this is slow without a graphics card, so it is stretched instead. */
const MOST_PIXELS = 1920 * 1200;

type Props = {
  picture: Picture;
  /** Returns the clock's time, in seconds. */
  now: () => number;
  /** Calls `draw` at each frame, until the function that it returns is called. */
  onFrame: (draw: () => void) => () => void;
  /** What a screen reader says in place of the picture. */
  label: string;
};

function sizeOf({ width, height }: DOMRectReadOnly): Size | undefined {
  if (width < 1 || height < 1) return undefined;
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  return { width: Math.round(width * density), height: Math.round(height * density), density };
}

/** The camera fills its parent, which must have a height. */
export function Broadcast({ picture, now, onFrame, label }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [operator, setOperator] = useState<Operator>();
  const latest = useRef<Omit<Take, "now">>({}).current;
  latest.subject = { picture, silks: picture.spots.map((_, horse) => silksOf(horse)) };

  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => latest.size = sizeOf(contentRect));
    sizes.observe(canvas.current!);
    const starting = operatorOf(canvas.current!);
    starting.then(setOperator);
    return () => {
      sizes.disconnect();
      starting.then((started) => started.stop());
    };
  }, []);

  useLayoutEffect(() => {
    let given: typeof latest = {};
    return onFrame(() => {
      const { size, subject } = latest;
      if (!operator || !size || operator.behind()) return;
      operator.draw({
        now: now(),
        size: size === given.size ? undefined : size,
        subject: subject === given.subject ? undefined : subject,
      });
      given = { size, subject };
    });
  }, [operator, onFrame, now]);

  return <canvas ref={canvas} class="broadcast" role="img" aria-label={label} />;
}
