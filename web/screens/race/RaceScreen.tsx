// The gate and the race, laid out for what this device is for.
import { useEffect } from "preact/hooks";
import { showChances } from "../../lib/device.ts";
import { say } from "../../lib/phrases.ts";
import { Camera, cameraFor } from "../../race/Camera.tsx";
import { pictureOf } from "../../race/cast.tsx";
import { useLook } from "../../table/asking.ts";
import { useTable } from "../../table/context.ts";
import { setCrowd } from "../../table/sound.ts";
import { Controller } from "../controller/Controller.tsx";
import { SharedControls } from "../controller/SharedControls.tsx";
import { Gate } from "./Gate.tsx";
import { castOf, momentOf } from "./moment.ts";
import { RunningOrder } from "./RunningOrder.tsx";
import { Cheers, Remarks } from "./Shouts.tsx";
import { StandingsNow } from "./StandingsNow.tsx";
import { Turn } from "./Turn.tsx";

function Course() {
  const table = useTable();
  const { view, call, playback } = table;
  const [cast, moment] = [castOf(view), momentOf(table)];
  const picture = pictureOf(cast, moment);
  const camera = cameraFor(view.game).value;
  // The caller needs the odds to know a favourite, whether or not they are shown.
  useLook("odds");
  useEffect(() => setCrowd(picture.excitement), [picture.excitement]);
  useEffect(() => () => setCrowd(0), []);
  return (
    <>
      <div class="course" data-camera={camera}>
        <Camera name={camera} course={cast.course} picture={picture} now={playback.playhead.now} />
        {moment.atGate ? <Gate /> : <Turn cast={cast} moment={moment} />}
        <Remarks />
        <Cheers />
      </div>
      <div class="subtitles">
        <p class="call" aria-hidden="true">{call && say(call)}</p>
      </div>
    </>
  );
}

export function RaceScreen() {
  const { view, role } = useTable();
  if (!view.race || !view.turn) return null;
  const large = role === "screen" || role === "shared";
  return (
    <div class={view.evening.finale ? "race grand" : "race"} data-role={role}>
      {role !== "phone" && <Course />}
      <aside class={showChances.value && role !== "phone" ? "chances" : "unseen"}>
        <RunningOrder />
      </aside>
      <div class="race-foot">
        {large && <StandingsNow />}
        {large ? <SharedControls /> : <Controller />}
      </div>
    </div>
  );
}
