import { useState } from "preact/hooks";
import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { NumberField, Segments, submitted, Switch } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import type { Adjust, Request } from "../../wire.d.ts";
import { useTable } from "../table/context.ts";

const SPEEDS = ["slow", "normal", "fast"] as const;
const COUNTDOWNS = [0, 30, 60, 120];
export const NIGHT_COUNTDOWNS = [0, 60, 90, 120, 300];

export function PauseButton({ onDone }: { onDone: () => void }) {
  const { view: { evening: { settings: { paused } } }, act } = useTable();
  const toggle = async () => await act({ type: "adjust", paused: !paused }) && onDone();
  return (
    <button type="button" onClick={toggle}>
      <Icon name={paused ? "play" : "pause"} />
      {t(paused ? "host.resume" : "host.pause")}
    </button>
  );
}

export function HostControls({ onDone }: { onDone: () => void }) {
  const { view, may, act } = useTable();
  const { settings, highest_fee } = view.evening;
  const [fee, setFee] = useState(view.game.tournament_fee ?? Math.min(10, highest_fee));
  const adjust = (change: Omit<Adjust, "type">) => act({ type: "adjust", ...change });
  const finish = async (command: Request) => await act(command) && onDone();
  return (
    <>
      <div class="menu-grid">
        {may("run_rest") && (
          <ConfirmButton
            label={t("host.skip")}
            question={t("host.skip_sure")}
            onConfirm={() => finish({ type: "run_rest" })}
          />
        )}
        {may("add_races") && (
          <button
            type="button"
            onClick={() => finish({ type: "add_races", races: 1 })}
          >
            <Icon name="plus" />
            {t("host.add_race")}
          </button>
        )}
        {may("end") && (
          <ConfirmButton
            label={t("host.end")}
            question={t("host.end_sure")}
            onConfirm={() => finish({ type: "end" })}
          />
        )}
      </div>
      {may("open_tournament") && (
        <form
          class="fields"
          onSubmit={submitted(() => finish({ type: "open_tournament", fee }))}
        >
          <NumberField
            label={t("torneo.fee")}
            value={fee}
            max={highest_fee}
            onChange={(value) => setFee(value!)}
          />
          <button type="submit">{t("host.open_torneo")}</button>
        </form>
      )}
      <div class="field">
        <span>{t("host.speed")}</span>
        <Segments
          label={t("host.speed")}
          options={SPEEDS}
          value={settings.speed}
          show={(speed) => t(`speed.${speed}`)}
          onChange={(speed) => adjust({ speed })}
        />
      </div>
      <div class="field">
        <span>{t("host.countdown")}</span>
        <Segments
          label={t("host.countdown")}
          options={view.game.night ? NIGHT_COUNTDOWNS : COUNTDOWNS}
          value={settings.countdown}
          show={(seconds) => seconds ? `${seconds} s` : t("house.off")}
          onChange={(countdown) => adjust({ countdown })}
        />
      </div>
      <Switch
        label={t("host.odds")}
        on={settings.show_odds}
        onChange={(show_odds) => adjust({ show_odds })}
      />
      {view.game.phones && (
        <Switch
          label={t("show.cheers")}
          on={settings.cheers}
          onChange={(cheers) => adjust({ cheers })}
        />
      )}
      <Switch
        label={t("host.lock")}
        hint={t("host.lock_hint")}
        on={settings.locked}
        onChange={(locked) => adjust({ locked })}
      />
    </>
  );
}
