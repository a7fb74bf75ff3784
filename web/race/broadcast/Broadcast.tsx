// The race from the side, as television shows it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../lib/curves.ts";
import type { Picture } from "../picture.ts";
import { actionOf } from "./action.ts";
import { placeBackdrop, STRIPS } from "./backdrop.ts";
import { type Camera, cutTo, follow, framing } from "./camera.ts";
import type { Runner } from "./horses.ts";
import { layoutOf, viewOf } from "./layout.ts";
import { placeOverlay } from "./overlay.ts";
import { FONT, Sprites } from "./pen.ts";
import { Plate, ReachLabel } from "./Plate.tsx";
import { showScene } from "./scene.ts";
import { Stage } from "./stage.ts";

/** A larger picture than this is slow without a graphics card, so it is stretched instead. */
const MOST_PIXELS = 1920 * 1200;

type Props = {
  picture: Picture;
  /** The clock, in seconds. */
  now: () => number;
  /** Calls `draw` at each frame, until the function that it returns is called. */
  onFrame: (draw: () => void) => () => void;
  /** What a screen reader says in place of the picture. */
  label: string;
};

/** Draws into `root` until stopped. `refresh` takes up a newly rendered picture. */
function film(root: HTMLElement, props: { current: Props }) {
  const strips = [...root.querySelectorAll<HTMLCanvasElement>(".broadcast-strip")];
  const part = (name: string) => root.querySelector<HTMLElement>(`.broadcast-${name}`)!;
  const stage = new Stage(part("world"), part("stage")), size = { width: 0, height: 0 };
  const overlay = {
    plates: [] as HTMLElement[],
    labels: [] as HTMLElement[],
    widths: new WeakMap<Element, number>(),
    type: 0,
  };
  const sprites = new Sprites(), runners: Runner[] = [];
  let camera: Camera | undefined, staging = "";

  function draw() {
    if (size.width === 0) return;
    const { picture } = props.current, now = props.current.now();
    const layout = layoutOf(size.width, size.height, picture.gate.length);
    const target = framing(picture, layout, now, camera?.shot.centre);
    camera = !camera || picture.still || now < camera.time
      ? cutTo(target, now)
      : follow(camera, target, now);
    const view = viewOf(layout, camera.shot),
      settled = camera.speed.zoom === 0 && camera.speed.stature === 0;
    const pan = Math.round(view.centre * view.square);
    view.centre = pan / view.square;
    stage.panTo(pan);
    const detail = settled ? view.unit : layout.unit;
    const repaints = Math.abs(camera.speed.centre) < 1 ? 1 : 0;
    const frame = {
      stage,
      sprites,
      runners,
      picture,
      now,
      layout,
      view,
      settled,
      detail,
      repaints,
    };
    const actions = picture.spots.map((_, horse) => actionOf(picture, horse, now));
    root.classList.toggle("zooming", camera.speed.zoom !== 0);
    placeBackdrop(frame, strips, stage.density);
    showScene(frame, actions);
    placeOverlay(frame, actions, overlay);
  }

  function forgetSprites() {
    sprites.kept.clear();
    for (const strip of strips) delete strip.dataset.filled;
  }

  function restage() {
    const { lane, square, unit } = layoutOf(
      size.width,
      size.height,
      props.current.picture.gate.length,
    );
    const type = clamp(Math.min(lane * 0.66, unit * 14, square * 0.27) / stage.density, 9, 60);
    overlay.type = type;
    root.style.setProperty("--type", `${type}px`);
    root.style.setProperty("--square", `${square / stage.density}px`);
    root.classList.toggle("narrow", size.width / stage.density < Math.max(560, type * 36));
    forgetSprites();
    camera = undefined;
  }

  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect: { width, height } } of entries) {
      overlay.widths.set(target, (target as HTMLElement).offsetWidth);
      if (target !== root) continue;
      if (width < 1 || height < 1) continue;
      stage.density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
      size.width = Math.round(width * stage.density);
      size.height = Math.round(height * stage.density);
      restage();
    }
    draw();
  });
  sizes.observe(root);
  document.fonts.load(`800 1em ${FONT}`).then(() => {
    forgetSprites();
    draw();
  });

  function refresh() {
    const { board, laps, grand, gate } = props.current.picture;
    overlay.plates = [...root.querySelectorAll<HTMLElement>(".plate")];
    overlay.labels = [...root.querySelectorAll<HTMLElement>(".reach-label")];
    const next = JSON.stringify([board, laps, grand, gate]);
    if (next !== staging) {
      staging = next;
      for (const plate of overlay.plates) sizes.observe(plate);
      restage();
    }
  }

  return { draw, refresh, stop: () => sizes.disconnect() };
}

/** Fills its parent, which must have a height. */
export function Broadcast(props: Props) {
  const { picture, onFrame, label } = props;
  const root = useRef<HTMLDivElement>(null), latest = useRef(props);
  const filming = useRef<ReturnType<typeof film> | null>(null);
  latest.current = props;
  useLayoutEffect(() => {
    filming.current = film(root.current!, latest);
    return filming.current.stop;
  }, []);
  useLayoutEffect(() => filming.current!.refresh(), [picture]);
  useLayoutEffect(() => onFrame(filming.current!.draw), [onFrame]);

  const reach = picture.move ? [] : picture.reach;
  let raised = true;
  return (
    <div ref={root} class="broadcast" role="img" aria-label={label}>
      {STRIPS.map((_, i) => <canvas key={i} class="broadcast-strip" />)}
      <div class="broadcast-world" aria-hidden="true">
        <div class="broadcast-stage" />
        {picture.gate.map((horse) => <Plate key={horse} picture={picture} horse={horse} />)}
        {reach.map((square, i) => {
          // Worded labels side by side take turns to stand higher.
          raised = i > 0 && reach[i - 1].status !== "running" && !raised;
          return <ReachLabel key={i} reach={square} raised={raised} />;
        })}
      </div>
    </div>
  );
}
