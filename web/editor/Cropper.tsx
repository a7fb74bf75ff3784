import { useRef } from "preact/hooks";
import { t } from "../core/language/i18n.ts";
import { BoardArt, useGeometry } from "../graphics/board/BoardArt.tsx";
import type { Point } from "../graphics/board/loops.ts";
import type { Course } from "../wire.d.ts";
import { type Corner, CORNERS, dragged, type Frame } from "./crop.ts";
import { ARROWS, pointIn } from "./view.ts";

const KEY_STEP = 0.02;

type Props = { course: Course; frame: Frame; onFrame: (frame: Frame) => void };

/** Shows the photo, with a frame whose corners follow a finger or the arrow keys. */
export function Cropper({ course, frame, onFrame }: Props) {
  const { width, height } = useGeometry(course);
  const grip = useRef<Point>([0, 0]);
  const [left, top, right, bottom] = frame.map((share, at) => share * (at % 2 ? height : width));
  const kept = `M${left} ${top}H${right}V${bottom}H${left}Z`;
  const margin = Math.max(width, height) / 22;

  type Touch = PointerEvent & { currentTarget: SVGGElement };
  const finger = ({ currentTarget: handle, clientX, clientY }: Touch): Point => {
    const [x, y] = pointIn(handle.ownerSVGElement!, [clientX, clientY]);
    return [x / width, y / height];
  };
  const handle = (corner: Corner) => {
    const [x, y] = CORNERS[corner].map((edge) => frame[edge]);
    const move = (to: Point) => onFrame(dragged(frame, corner, to, course));
    return (
      <g
        key={corner}
        class="crop-corner"
        transform={`translate(${x * width} ${y * height})`}
        role="img"
        tabindex={0}
        aria-label={t(`editor.corner_${corner}`)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          const [fromX, fromY] = finger(event);
          grip.current = [x - fromX, y - fromY];
        }}
        onPointerMove={(event) => {
          if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
          move(finger(event).map((share, axis) => share + grip.current[axis]) as Point);
        }}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (!arrow) return;
          event.preventDefault();
          move([x + arrow[0] * KEY_STEP, y + arrow[1] * KEY_STEP]);
        }}
      >
        <circle r={margin * 0.45} />
        <circle class="reach" r={margin * 0.45} />
      </g>
    );
  };
  return (
    <div class="canvas cropper" role="application" aria-label={t("editor.tool_crop")}>
      <BoardArt
        course={course}
        aria-hidden={false}
        viewBox={[-margin, -margin, width + 2 * margin, height + 2 * margin].join(" ")}
      >
        <path class="cropped-off" d={`M0 0H${width}V${height}H0Z${kept}`} />
        <path class="crop-frame" d={kept} />
        {(Object.keys(CORNERS) as Corner[]).map(handle)}
      </BoardArt>
    </div>
  );
}
