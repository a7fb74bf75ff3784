// The demonstration is a scripted race with captions, so that nobody needs the rules read out.
import { useEffect, useMemo, useState } from "preact/hooks";
import { backend, useAnswer } from "../../core/backend/index.ts";
import { clock } from "../../core/clock.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { type Key, t } from "../../core/language/i18n.ts";
import { Rerun } from "../../graphics/cameras/Rerun.tsx";
import { Replayer } from "../../graphics/timeline/replay.ts";
import type { Demonstration } from "../../wire.d.ts";

const FACES = [0, 3, 4];

function Race({ demo, onDone }: { demo: Demonstration; onDone: () => void }) {
  const { course, players, horses, replay, pause, payouts: [first, second, third] } = demo;
  const replayer = useMemo(() => new Replayer(replay, clock), []);
  const [over, setOver] = useState(false);
  const { at, playing } = replayer.state.value;
  const ending = at === replay.frames.length && !playing;
  useEffect(() => {
    const cancel = clock.after(pause, () => replayer.forward(true));
    return () => [cancel(), replayer.playhead.stop()];
  }, []);
  useEffect(() => ending ? clock.after(pause, () => setOver(true)) : undefined, [ending]);
  const seats = players.map((name, seat) => ({ name, face: FACES[seat], bot: null }));
  const cast = { course, horses, seats, receipts: replay.receipts, grand: false };
  return (
    <>
      <Rerun replayer={replayer} cast={cast} camera="broadcast" />
      <div class="demo-foot">
        <p aria-live="polite">
          {t(`demo.${ending ? "end" : at}` as Key, { first, second, third })}
        </p>
        <button type="button" class={over ? "primary big" : ""} onClick={onDone}>
          {t(over ? "demo.done" : "demo.skip")}
        </button>
      </div>
    </>
  );
}

export function Demo({ onClose }: { onClose: () => void }) {
  const { data, refusal } = useAnswer(() => backend.demonstration());
  return (
    <Dialog title={t("demo.title")} kind="demo" onClose={onClose}>
      {data ? <Race demo={data} onDone={onClose} /> : <p>{refusal?.text ?? "…"}</p>}
    </Dialog>
  );
}
