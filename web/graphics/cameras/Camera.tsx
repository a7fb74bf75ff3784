// A race is shown from the side or from above. This module switches between the two cameras.
import { clock } from "../../core/clock.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { remembered } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import type { Course, GameView } from "../../wire.d.ts";
import type { Picture } from "../timeline/picture.ts";

// The cameras are loaded lazily, because a phone beside a big screen draws no race.
const Broadcast = lazyPart(async () => (await import("./broadcast/Broadcast.tsx")).Broadcast);
const BoardCamera = lazyPart(async () => (await import("./board/BoardCamera.tsx")).BoardCamera);

export type CameraName = "broadcast" | "board";

/**
 * Returns the remembered camera. Games on a real board or its photo have a choice of their own,
 * which starts as the view from above.
 */
export function cameraFor({ dice, course, real_board }: GameView) {
  return dice !== "digital" || real_board || course.layout.photo
    ? remembered<CameraName>("camera.real", "board")
    : remembered<CameraName>("camera", "broadcast");
}

export function CameraSwitch({ camera }: { camera: ReturnType<typeof cameraFor> }) {
  const other = camera.value === "board" ? "broadcast" : "board";
  const label = t(`show.camera_${other}`);
  return (
    <button
      type="button"
      class="bare"
      aria-label={label}
      title={label}
      onClick={() => camera.value = other}
    >
      <Icon name={other === "board" ? "board" : "camera"} />
    </button>
  );
}

type Props = { name: CameraName; course: Course; picture: Picture; now: () => number };

export function Camera({ name, course, picture, now }: Props) {
  const label = t("race.board", { n: course.board.squares });
  const props = { picture, now, label, onFrame: clock.onFrame };
  return (
    <div class="camera">
      {name === "board" ? <BoardCamera {...props} course={course} /> : <Broadcast {...props} />}
    </div>
  );
}
