import { useSettling } from "../../core/controls/settle.ts";
import { t } from "../../core/language/i18n.ts";
import { type Table, useTable } from "../../play/table/context.ts";
import type { Request } from "../../wire.d.ts";
import { billing } from "../tags.tsx";

function nextStep({ view: { evening }, may }: Table): [string, Request] | undefined {
  if (may("begin")) return [t("organiser.begin"), { type: "begin", horses: evening.horses }];
  if (may("close_bets")) return [t("bet.close"), { type: "close_bets" }];
  if (may("start")) return [t("race.start"), { type: "start" }];
  if (may("next_race")) return [t("result.next"), { type: "next_race" }];
  if (may("end")) return [t("result.standings"), { type: "end" }];
}

/** Shows how far the night has got, and the one button that moves it on. */
export function NextStep({ onDone }: { onDone?: () => void }) {
  const table = useTable();
  const { view: { evening, game }, guestTotals, ceremony, act } = table;
  const { phase } = evening;
  const step = nextStep(table);
  // Each step's button appears where the last one was, so a double tap would press both.
  const settling = useSettling(phase);
  const race = phase === "ended" ? undefined : billing(table.view);
  return (
    <>
      <h2>{race?.name || game.night!.name || t("organiser.night")}</h2>
      <p>
        {race?.sponsor && <small>{race.sponsor}</small>}
        {t("organiser.count", { n: guestTotals?.guests ?? 0, online: guestTotals?.online ?? 0 })}
        {phase === "betting" && <b>{t("organiser.bettors", { n: guestTotals?.bettors ?? 0 })}</b>}
      </p>
      {step && (
        <button
          type="button"
          class={`big ${ceremony ? "" : "primary"} ${settling}`}
          onClick={async () => await act(step[1]) && onDone?.()}
        >
          {step[0]}
        </button>
      )}
      {(ceremony || phase === "racing") && <p class="hint">{t("organiser.showing")}</p>}
    </>
  );
}
