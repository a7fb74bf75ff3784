// This camera shows the race from above, on the board as it is drawn or photographed.
import type { ComponentProps } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { range } from "../../../core/range.ts";
import type { Course } from "../../../wire.d.ts";
import { BoardArt, useGeometry } from "../../board/BoardArt.tsx";
import { TRICOLOUR } from "../../canvas/pen.ts";
import type { Broadcast } from "../broadcast/Broadcast.tsx";
import { film } from "./film.ts";
import { arrange, type Group } from "./groups.ts";
import { Labels, lightsOf, LitSquares } from "./Lights.tsx";
import { fieldAfter, type Plan } from "./motion.ts";
import { Pawn } from "./Pawn.tsx";
import { Pointers } from "./Pointers.tsx";
import { type Stage, stageOf } from "./stage.ts";

type Props = ComponentProps<typeof Broadcast> & { course: Course };

/** Draws strings of flags across the top of the picture, for the Gran Premio. */
function Bunting({ stage }: { stage: Stage }) {
  const count = 9 * Math.ceil(stage.width / stage.size / 2.2), side = stage.width / count;
  const sag = (flag: number) => side * 0.4 * Math.abs(Math.sin(Math.PI * flag / 9));
  return (
    <g class="board-bunting" stroke-width={side / 24}>
      {range(count).map((flag) => (
        <path
          key={flag}
          d={`M${flag * side} ${sag(flag)}L${(flag + 1) * side} ${sag(flag + 1)}L${
            (flag + 0.5) * side
          } ${sag(flag + 0.5) + side * 0.9}z`}
          fill={TRICOLOUR[flag % 3]}
        />
      ))}
    </g>
  );
}

function Race({ stage, course, picture, now, onFrame }: Props & { stage: Stage }) {
  const memory = useMemo(() => ({ field: "", groups: [] as Group[] }), [stage]);
  const { gate, spots, finished, move } = picture;
  const fields = [{ gate, spots, finished }, fieldAfter(picture)];
  const plan: Plan = useMemo(() => {
    const [before, after] = fields.map((field) => {
      const key = JSON.stringify([
        field.gate,
        field.finished,
        field.spots.map((spot) => spot.distance),
      ]);
      if (key !== memory.field) memory.groups = arrange(stage, field, memory.groups);
      memory.field = key;
      return memory.groups;
    });
    return { stage, before, after };
  }, [stage, JSON.stringify(fields)]);
  const lights = useMemo(
    () => move ? [] : lightsOf(stage, picture, plan.before),
    [plan, !move, JSON.stringify(picture.reach)],
  );

  const scene = useRef<HTMLDivElement>(null), frame = useRef(() => {});
  const draw = useRef<ReturnType<typeof film> | null>(null);
  useLayoutEffect(() => {
    draw.current ??= film(scene.current!);
    frame.current = () => draw.current!(plan, picture, now());
  });
  useLayoutEffect(() => onFrame(() => frame.current()), [onFrame]);

  const style = { "--pawn": `${stage.size}px`, fontSize: `${stage.type}px` };
  return (
    <div ref={scene} class="board-scene" style={style} aria-hidden="true">
      <BoardArt course={course} />
      <svg class="board-marks">
        {picture.grand && <Bunting stage={stage} />}
        <LitSquares stage={stage} lights={lights} />
        <Pointers stage={stage} groups={plan.after} when="on-arrival" />
        {move && <Pointers stage={stage} groups={plan.before} when="until-arrival" />}
      </svg>
      {range(spots.length).filter((horse) => gate.includes(horse)).map((horse) => (
        <Pawn key={horse} picture={picture} horse={horse} />
      ))}
      {lights.length > 0 && (
        <svg class="board-labels">
          <Labels lights={lights} />
        </svg>
      )}
    </div>
  );
}

/** The camera fills its parent, which must have a height. */
export function BoardCamera(props: Props) {
  const root = useRef<HTMLDivElement>(null), geometry = useGeometry(props.course);
  const [{ width, height }, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([{ contentRect }]) => setBox(contentRect));
    sizes.observe(root.current!);
    return () => sizes.disconnect();
  }, []);
  const { gate, grand } = props.picture;
  const stage = useMemo(
    () => width >= 1 && height >= 1 ? stageOf(geometry, width, height, gate.length) : null,
    [geometry, width, height, gate.length],
  );
  return (
    <div
      ref={root}
      class={`board-camera track${grand ? " grand" : ""}`}
      role="img"
      aria-label={props.label}
    >
      {stage && <Race {...props} stage={stage} />}
    </div>
  );
}
