import { useEffect, useState } from "preact/hooks";
import { Die } from "../../art/Die.tsx";
import { Icon } from "../../art/Icon.tsx";
import { colourOf, Silk } from "../../art/silks.tsx";
import { Track } from "../../board/Track.tsx";
import { backend, useAnswer } from "../../backend/index.ts";
import { stillness } from "../../lib/device.ts";
import { percent, t } from "../../lib/i18n.ts";
import { sum } from "../../lib/range.ts";
import { useTable } from "../../table/context.ts";
import { reportOf } from "../../table/news.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Replay } from "../../wire.d.ts";
import { standingOrder } from "../race/RunningOrder.tsx";
import { Chart } from "./Chart.tsx";

const STRIDE_MS = 70;
const PAUSE_MS = 550;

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

function Player({ replay: { gate, frames }, number }: { replay: Replay; number: number }) {
  const { view } = useTable();
  const [{ at, stride }, setPlace] = useState({ at: 0, stride: 0 });
  const [playing, setPlaying] = useState(!stillness.value);
  const frame = frames[at - 1];
  const race = frame?.race ?? gate;
  const forward = () =>
    setPlace({ at: Math.min(frames.length, at + 1), stride: stillness.value ? 0 : STRIDE_MS });
  const jump = (to: number) => {
    setPlaying(false);
    setPlace({ at: Math.max(0, to), stride: 0 });
  };
  useEffect(() => {
    if (!playing) return;
    if (at === frames.length) return setPlaying(false);
    const timer = setTimeout(forward, PAUSE_MS + sum(frame?.roll.faces ?? []) * STRIDE_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);
  const toggle = () => {
    if (at === frames.length) jump(0);
    setPlaying(!playing);
  };
  const lost = frame?.lost.map((horse) => `${view.evening.horses[horse]} ${t("race.waits")}.`) ??
    [];
  const words = frame ? [reportOf(frame.roll, view)(), ...lost].join(" ") : t("race.gate");
  return (
    <div class="replay">
      <div class="stack">
        <Track
          course={view.game.course}
          race={race}
          spots={race.runners}
          stride={stride}
          up={frame?.roll.horse}
        />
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
            onClick={() => jump(at - 1)}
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
            onInput={(event) => jump(event.currentTarget.valueAsNumber)}
          />
          <button type="button" class="bare" aria-label={t("replay.forward")} onClick={forward}>
            <Icon name="next" />
          </button>
        </div>
        <p class="replay-words">
          {frame?.roll.faces.map((face, die) => <Die key={die} face={face} />)}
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
      </div>
    </div>
  );
}

export function ReplayDialog({ number, onClose }: { number: number; onClose: () => void }) {
  const { code, step } = useTable();
  const { data, refusal } = useAnswer(() => backend.replay(code, number, step));
  return (
    <Dialog title={t("replay.title", { n: number })} kind="wide" onClose={onClose}>
      {data ? <Player replay={data} number={number} /> : <p>{refusal?.text ?? "…"}</p>}
    </Dialog>
  );
}
