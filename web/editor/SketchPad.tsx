import { useRef, useState } from "preact/hooks";
import { t } from "../core/language/i18n.ts";
import { distance, type Point } from "../graphics/board/loops.ts";

const SMALLEST_LOOP_PX = 40;

/** True unless the stroke is a dot or a straight line, which has no width in some direction. */
function isLoop(stroke: Point[]): boolean {
  return [[1, 0], [0, 1], [0.7, 0.7], [0.7, -0.7]].every(([across, down]) => {
    const shadow = stroke.map(([x, y]) => x * across + y * down);
    return Math.max(...shadow) - Math.min(...shadow) >= SMALLEST_LOOP_PX;
  });
}

/** Shows an empty lawn on which a track is drawn in one stroke. */
export function SketchPad({ onLoop }: { onLoop: (stroke: Point[]) => void }) {
  const pen = useRef<{ pointer: number; stroke: Point[] }>(null);
  const [shown, show] = useState("");
  const [missed, setMissed] = useState(false);
  type Touch = PointerEvent & { currentTarget: HTMLElement };
  const extend = ({ currentTarget: pad, pointerId, clientX, clientY }: Touch) => {
    if (pen.current?.pointer !== pointerId) return;
    const { stroke } = pen.current, { left, top } = pad.getBoundingClientRect();
    const point: Point = [clientX - left, clientY - top];
    if (!stroke.length || distance(stroke.at(-1)!, point) > 2) stroke.push(point);
    show(stroke.join(" "));
  };
  const begin = (event: Touch) => {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pen.current = { pointer: event.pointerId, stroke: [] };
    extend(event);
  };
  const end = ({ pointerId, type }: Touch) => {
    if (pen.current?.pointer !== pointerId) return;
    const { stroke } = pen.current;
    pen.current = null;
    show("");
    if (type !== "pointerup") return;
    if (isLoop(stroke)) onLoop(stroke);
    else setMissed(true);
  };
  return (
    <div
      class="canvas lawn sketch-pad"
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={end}
      onPointerCancel={end}
    >
      {!shown &&
        (missed ? <p role="alert">{t("editor.not_a_loop")}</p> : <p>{t("editor.draw_here")}</p>)}
      <svg aria-hidden="true">
        <polyline points={shown} stroke="#fff" stroke-width="26" />
        <polyline points={shown} stroke="#e3c488" stroke-width="21" />
      </svg>
    </div>
  );
}
