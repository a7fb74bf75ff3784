// The canvas lets a finger, a mouse or the keyboard edit the board.
import { useRef, useState } from "preact/hooks";
import { t } from "../core/language/i18n.ts";
import { BoardArt, useGeometry } from "../graphics/board/BoardArt.tsx";
import { distance, nearest, type Point } from "../graphics/board/loops.ts";
import { obstacleOn } from "../graphics/board/obstacles.ts";
import type { Course } from "../wire.d.ts";
import { moved } from "./edits.ts";
import type { Change } from "./history.ts";
import { tappedAgain } from "./spacing.ts";
import { FIRST_TOOL, type Tool, used } from "./tools.tsx";
import { ARROWS, pointIn, type View, viewAt, viewBox } from "./view.ts";

const TAP_SLIP_PX = 7, FINGER_PX = 22;

type Gesture = {
  fingers: Map<number, Point>;
  from: Point;
  /** True once the pointer has moved too far for the gesture to be a tap. */
  slid: boolean;
  /** The square being dragged, and where it was. */
  held?: [square: number, centre: Point];
};

type Props = {
  course: Course;
  tool: Tool;
  heat?: number[];
  view: View;
  onView: (view: View) => void;
  change: Change;
  /** This is called when the start is tapped again, which means that a traced loop is complete. */
  onTraced: () => void;
};

export function Canvas({ course, tool, heat, view, onView, change, onTraced }: Props) {
  const geometry = useGeometry(course);
  const { centres, width, height, pitch, breadth } = geometry;
  const justTraced = useRef(false);
  const gesture = useRef<Gesture>(null);
  const [chosen, choose] = useState(0);
  const cursor = centres.length ? Math.min(chosen, centres.length - 1) : undefined;
  const size = Math.min(pitch, breadth);

  const under = (svg: SVGSVGElement, finger: Point, exactly = false) => {
    const point = pointIn(svg, finger);
    const square = nearest(centres, point);
    const near = Math.max(Math.hypot(pitch, breadth) / 2, FINGER_PX / svg.getScreenCTM()!.a);
    const reach = exactly ? size / 2 : near;
    return centres.length && distance(centres[square], point) <= reach ? square : undefined;
  };
  const use = (square?: number, point?: Point) => {
    change((course) => used(tool, course, square, point));
    choose(tool === "trace" ? centres.length : tool === "start" ? 0 : square ?? chosen);
  };

  const trace = (point: Point) => {
    const again = tappedAgain(geometry, point);
    if (again === undefined) return use(undefined, point);
    justTraced.current = again === 0 && centres.length > 2;
    if (justTraced.current) onTraced();
  };
  /** Undoes a drag that turned out to be a pinch, or that the browser took over. */
  const putBack = (now: Gesture) => {
    if (now.held && now.slid) change((course) => course, now);
    now.held = undefined;
  };

  type Touch = PointerEvent & { currentTarget: SVGSVGElement };
  const press = ({ currentTarget: svg, pointerId, clientX, clientY, button, isPrimary }: Touch) => {
    if (button !== 0) return;
    const from: Point = [clientX, clientY];
    svg.setPointerCapture(pointerId);
    if (gesture.current && !isPrimary) {
      gesture.current.fingers.set(pointerId, from);
      putBack(gesture.current);
      gesture.current.slid = true;
      return;
    }
    // Once there is somewhere to pan to, a drag that starts beside a square pans.
    const square = tool === "move" ? under(svg, from, view.zoom > 1) : undefined;
    const held: Gesture["held"] = square === undefined ? undefined : [square, centres[square]];
    gesture.current = { fingers: new Map([[pointerId, from]]), from, slid: false, held };
  };
  const slide = ({ currentTarget: svg, pointerId, clientX, clientY }: Touch) => {
    const now = gesture.current, last = now?.fingers.get(pointerId);
    if (!now || !last) return;
    const finger: Point = [clientX, clientY];
    now.slid ||= distance(now.from, finger) > TAP_SLIP_PX;
    if (!now.slid) return;
    now.fingers.set(pointerId, finger);
    const travel = (from: Point) =>
      finger.map((value, axis) => (value - from[axis]) / svg.getScreenCTM()!.a);
    if (now.held) {
      const [[square, [x, y]], [dx, dy]] = [now.held, travel(now.from)];
      choose(square);
      return change((course) => moved(course, square, [x + dx, y + dy]), now);
    }
    const other = [...now.fingers].find(([id]) => id !== pointerId)?.[1];
    const spreading = other ? distance(finger, other) / (distance(last, other) || 1) : 1;
    const [dx, dy] = travel(last).map((value) => value / now.fingers.size);
    const middle: Point = [view.middle[0] - dx / width, view.middle[1] - dy / height];
    // The view is also updated locally, since two fingers may report within one frame.
    onView(view = viewAt(view.zoom * spreading, middle));
  };
  const lift = ({ currentTarget: svg, pointerId, type }: Touch) => {
    const now = gesture.current;
    if (!now?.fingers.delete(pointerId) || now.fingers.size) return;
    gesture.current = null;
    if (type !== "pointerup") return putBack(now);
    const point = pointIn(svg, now.from);
    const inside = point[0] >= 0 && point[0] <= width && point[1] >= 0 && point[1] <= height;
    if (now.slid || !inside) return;
    if (tool === "trace") return trace(point);
    const square = under(svg, now.from);
    // A double tap that closes the loop must not put an obstacle on the start.
    if (!justTraced.current || square !== 0 || tool !== FIRST_TOOL) use(square, point);
    justTraced.current = false;
  };

  const key = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") use(cursor);
    else if (!arrow || cursor === undefined) return;
    else if (event.shiftKey) {
      const [x, y] = centres[cursor];
      change((course) => moved(course, cursor, [x + arrow[0] * size / 4, y + arrow[1] * size / 4]));
    } else {
      const stride = Math.min(10, centres.length);
      const next = (cursor + arrow[0] - arrow[1] * stride + centres.length) % centres.length;
      choose(next);
      onView(viewAt(view.zoom, [centres[next][0] / width, centres[next][1] / height]));
    }
    event.preventDefault();
  };

  const kind = cursor === undefined ? null : obstacleOn(course.board, cursor);
  return (
    <div
      class={`canvas tool-${tool}`}
      role="application"
      tabIndex={0}
      aria-label={t("editor.canvas")}
      aria-describedby="editor-keys"
      onKeyDown={key}
    >
      <BoardArt
        course={course}
        heat={heat}
        viewBox={viewBox(view, width, height)}
        onPointerDown={press}
        onPointerMove={slide}
        onPointerUp={lift}
        onPointerCancel={lift}
      >
        {cursor !== undefined && (
          <circle
            class="chosen-square"
            cx={centres[cursor][0]}
            cy={centres[cursor][1]}
            r={size * 0.6}
            stroke-width={size / 9}
          />
        )}
      </BoardArt>
      <p class="unseen" aria-live="polite">
        {cursor !== undefined && t("editor.square", { n: cursor })}
        {kind && `: ${t(`obstacle.${kind}`)}`}
      </p>
    </div>
  );
}
