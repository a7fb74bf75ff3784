// This shows a finished race through a camera, for replays and the demonstration.
import { type Cast, pictureOf } from "../timeline/cast.ts";
import type { Replayer } from "../timeline/replay.ts";
import { Camera, type CameraName } from "./Camera.tsx";
import { Leaders } from "./Leaders.tsx";
import { Throw } from "./Throw.tsx";

type Props = { replayer: Replayer; cast: Cast; camera: CameraName };

export function Rerun({ replayer, cast, camera }: Props) {
  const { at, spots, move, action, openedAt } = replayer.state.value;
  const frame = replayer.replay.frames[at - 1];
  const roll = frame?.roll;
  const throwers = roll && roll.player !== null ? [roll.player] : [];
  const picture = pictureOf(cast, {
    ...{ spots, move, action, openedAt, throwers },
    race: replayer.raceAfter(action ? at - 1 : at),
    up: action?.horse ?? roll?.horse ?? null,
    reach: action?.kind === "air" ? frame.reach : [],
    wholeField: false,
    atGate: at === 0,
    closeUp: Boolean(action) && replayer.isWinning(at),
  });
  return (
    <div class="course rerun" data-camera={camera}>
      <Camera name={camera} course={cast.course} picture={picture} now={replayer.playhead.now} />
      <Leaders picture={picture} />
      {roll && (
        <Throw
          {...{ cast, throwers }}
          horse={action?.horse ?? roll.horse}
          dice={roll.faces.length}
          action={action ?? { kind: "landed", ...roll, byHost: roll.by_host, roll }}
        />
      )}
    </div>
  );
}
