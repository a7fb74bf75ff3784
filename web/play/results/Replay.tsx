import { useEffect, useMemo } from "preact/hooks";
import { backend, useAnswer } from "../../core/backend/index.ts";
import { clock } from "../../core/clock.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { stillness } from "../../core/device.ts";
import { percent, t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { colourOf, Silk } from "../../graphics/art/silks.tsx";
import { cameraFor, CameraSwitch } from "../../graphics/cameras/Camera.tsx";
import { Rerun } from "../../graphics/cameras/Rerun.tsx";
import { Replayer } from "../../graphics/timeline/replay.ts";
import type { Replay } from "../../wire.d.ts";
import { castOf } from "../race/moment.ts";
import { standingOrder } from "../race/RunningOrder.tsx";
import { useTable } from "../table/context.ts";
import { inLandmarks } from "../table/moves.ts";
import { holdings } from "../table/tickets.ts";
import { Chart } from "./Chart.tsx";

function SwingChart({ number, at }: { number: number; at: number }) {
  const { code, step, view: { evening: { horses } } } = useTable();
  const { data: swings, refusal } = useAnswer((signal) =>
    backend.swing(code, number, step, signal)
  );
  if (!swings) return <p class="hint">{refusal?.text ?? t("replay.working")}</p>;
  const series = horses.map((name, horse) => ({
    name,
    colour: colourOf(horse),
    values: swings.map((swing) => swing.first[horse]),
  }));
  return (
    <Chart
      label={t("replay.swing")}
      series={series}
      xs={swings.map((swing) => swing.rolls)}
      ys={[0, 0.25, 0.5, 0.75, 1]}
      showX={String}
      showY={percent}
      cursor={at}
    />
  );
}

function ReplayControls({ replay, number }: { replay: Replay; number: number }) {
  const { view } = useTable();
  const replayer = useMemo(() => new Replayer(replay, clock), [replay]);
  useEffect(() => {
    if (!stillness.peek()) replayer.forward(true);
    return () => replayer.playhead.stop();
  }, [replayer]);
  const { frames } = replay;
  const { at, playing } = replayer.state.value;
  const sold = replay.tickets.filter(({ after }) => after <= at);
  const receipts = holdings(replay.receipts, sold, view.game.house.ticket_price);
  const cast = { ...castOf(view), receipts, grand: replay.finale };
  const camera = cameraFor(view.game);
  const [frame, race] = [frames[at - 1], replayer.raceAfter(at)];
  const toggle = () => {
    if (playing) return replayer.jump(at);
    if (at === frames.length) replayer.jump(0);
    replayer.forward(true);
  };
  const sales = sold.filter(({ after }) => after === at).map(({ player, horse, pays: n }) =>
    t("news.ticket", { player: view.seats[player].name, horse: view.evening.horses[horse], n })
  );
  const lines = frame?.lines.map((line) =>
    line.at ? line : inLandmarks(line, view.game, frame.roll)
  );
  const words = lines ? [...lines.map(say), ...sales].join(" ") : t("race.gate");
  return (
    <div class="replay">
      <div class="stack">
        <Rerun replayer={replayer} cast={cast} camera={camera.value} />
        <div class="transport">
          <button
            type="button"
            class="primary"
            aria-label={t(playing ? "replay.pause" : "replay.play")}
            onClick={toggle}
          >
            <Icon name={playing ? "pause" : "play"} />
          </button>
          <button
            type="button"
            class="bare"
            aria-label={t("replay.back")}
            onClick={() => replayer.jump(at - 1)}
          >
            <Icon name="back" />
          </button>
          <input
            type="range"
            min={0}
            max={frames.length}
            value={at}
            aria-label={t("replay.roll")}
            aria-valuetext={`${at}: ${words}`}
            onInput={(event) => replayer.jump(event.currentTarget.valueAsNumber)}
          />
          <button
            type="button"
            class="bare"
            aria-label={t("replay.forward")}
            onClick={() => replayer.forward(playing)}
          >
            <Icon name="next" />
          </button>
          <CameraSwitch camera={camera} />
        </div>
        <p class="replay-words">
          <span>{words}</span>
        </p>
      </div>
      <div class="stack">
        <h3>{t("race.order")}</h3>
        <ol class="row">
          {standingOrder(race).map((horse) => (
            <li key={horse} class={race.runners[horse].status} title={view.evening.horses[horse]}>
              <Silk horse={horse} />
            </li>
          ))}
        </ol>
        <h3>{t("replay.swing")}</h3>
        <SwingChart number={number} at={at} />
        {view.spurs && <p class="hint">{t("race.no_more_spurs")}</p>}
      </div>
    </div>
  );
}

export function ReplayDialog({ number, onClose }: { number: number; onClose: () => void }) {
  const { code, step } = useTable();
  const { data, refusal } = useAnswer(() => backend.replay(code, number, step));
  return (
    <Dialog title={t("replay.title", { n: number })} kind="wide" onClose={onClose}>
      {data ? <ReplayControls replay={data} number={number} /> : <p>{refusal?.text ?? "…"}</p>}
    </Dialog>
  );
}
