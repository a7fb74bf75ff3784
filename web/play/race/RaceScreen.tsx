// This screen shows the gate and the race, laid out for the device's role.
import type { ComponentChildren } from "preact";
import { showChances } from "../../core/device.ts";
import { say } from "../../core/language/phrases.ts";
import { knownBoard } from "../../graphics/board/landmarks.ts";
import { Camera, cameraFor } from "../../graphics/cameras/Camera.tsx";
import { Leaders } from "../../graphics/cameras/Leaders.tsx";
import { type Cast, type Moment, pictureOf } from "../../graphics/timeline/cast.ts";
import { Controller } from "../controller/Controller.tsx";
import { SharedControls } from "../controller/SharedControls.tsx";
import { TicketSales } from "../palio/Sales.tsx";
import { useLook } from "../table/asking.ts";
import { useTable } from "../table/context.ts";
import { Gate } from "./Gate.tsx";
import { Lagging } from "./Lagging.tsx";
import { castOf, momentOf } from "./moment.ts";
import { RunningOrder } from "./RunningOrder.tsx";
import { Callers, Cheers, Remarks } from "./Shouts.tsx";
import { Turn } from "./Turn.tsx";

/** The running order for screen readers waits for a lull, since nobody could follow every roll. */
const UNSEEN_SECONDS = 1.5;

type CourseProps = {
  cast: Cast;
  moment: Moment;
  /** The card that is shown at the gate. */
  gate: ComponentChildren;
  /** This is shown on the thrower's face. */
  badge?: ComponentChildren;
};

export function Course({ cast, moment, gate, badge }: CourseProps) {
  const { view, call, slip, playback } = useTable();
  const picture = pictureOf(cast, moment);
  const camera = cameraFor(view.game).value;
  // The squares are numbered for people who move pawns, unless their board has landmarks instead.
  const numbered = (view.game.real_board || view.game.dice !== "digital") && !knownBoard(view.game);
  // The caller needs the odds to know the favourite, even if they are not shown. Guests do not ask,
  // because hundreds of them would each be sent the odds at every roll.
  useLook("odds", !slip);
  return (
    <>
      <div class={numbered ? "course numbered" : "course"} data-camera={camera}>
        <Camera name={camera} course={cast.course} picture={picture} now={playback.playhead.now} />
        {moment.atGate ? gate : <Leaders picture={picture} />}
        <TicketSales />
        <Remarks />
        <Callers />
        <Cheers />
      </div>
      <div class="subtitles">
        <p class="call clipped" aria-hidden="true">{call && say(call)}</p>
      </div>
      <Turn cast={cast} moment={moment} badge={badge} />
    </>
  );
}

export function RaceScreen() {
  const table = useTable();
  const { view, role } = table;
  if (!view.race || !view.turn) return null;
  const large = role === "screen" || role === "shared";
  const chances = showChances.value && role !== "phone";
  return (
    <div class={view.evening.finale ? "race grand" : "race"} data-role={role}>
      {role !== "phone" && <Course cast={castOf(view)} moment={momentOf(table)} gate={<Gate />} />}
      <aside class={chances ? "chances" : "unseen"}>
        <Lagging
          seconds={chances ? 0.22 : UNSEEN_SECONDS}
          on={[view.turn, view.deals, table.odds, table.mine]}
        >
          <RunningOrder />
        </Lagging>
      </aside>
      <div class="race-foot">
        {large ? <SharedControls /> : <Controller />}
      </div>
    </div>
  );
}
