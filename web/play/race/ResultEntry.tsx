// After a race on a real board, the banker taps the horses that finished and those that fell.
import { Refusal } from "../../core/backend/refusal.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSinglePick } from "../../core/controls/taps.ts";
import { list, ordinal, t } from "../../core/language/i18n.ts";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Obstacle } from "../../graphics/art/Obstacle.tsx";
import { Bracket } from "../common/Bracket.tsx";
import { CorrectButton } from "../common/Correct.tsx";
import { draftOf, keepDraft, type Order } from "../common/resultDraft.ts";
import { HorseTag } from "../common/tags.tsx";
import { GateStatus, StartButton } from "../controller/Gate.tsx";
import { News } from "../joining/Banners.tsx";
import { BoardTickets } from "../palio/BoardTickets.tsx";
import { useDryRun } from "../table/asking.ts";
import { useTable } from "../table/context.ts";
import { holdingsIn } from "../table/tickets.ts";

export function ResultEntry() {
  const { code, view, mine, act } = useTable();
  const order = draftOf(code, view.evening.number);
  const entering = mine.host && view.evening.phase === "racing";
  const atGate = view.evening.phase === "gate";
  // A dry run asks the rules whether the order entered so far is a complete result.
  const { answer, stale } = useDryRun(entering ? { type: "give_result", ...order } : null);
  const enough = !stale && !(answer instanceof Refusal);
  const { gate, laps } = view.race!;
  // Large horses would push the bracket off a television, where nobody scrolls.
  const linedUp = !entering && !view.tournament && view.tickets?.sale !== "open";
  const rows = gate.length > 5 ? 2 : 1;
  const toggle = useSinglePick((horse: number, where: keyof Order) => {
    const rest = {
      finished: order.finished.filter((h) => h !== horse),
      lamed: order.lamed.filter((h) => h !== horse),
    };
    if (!order[where].includes(horse)) rest[where].push(horse);
    keepDraft(code, view.evening.number, rest);
  });
  const backers = (horse: number) =>
    list(
      holdingsIn(view).filter((slip) => slip.horse === horse).map((slip) =>
        `${view.seats[slip.player].name}\u00a0${slip.stake}`
      ),
    );
  return (
    <div class={`result-entry stack ${linedUp ? "lined-up" : ""}`}>
      <BoardTickets />
      <section class="paper stack">
        <h2>
          {t(entering ? "entry.title" : atGate ? "entry.gate" : "entry.running", { n: laps })}
        </h2>
        {atGate && (
          <div class="row">
            <StartButton />
          </div>
        )}
        {entering && <p class="hint">{t("entry.hint")}</p>}
        <ol
          class="entry-horses"
          style={{ "--rows": rows, "--columns": Math.ceil(gate.length / rows) }}
        >
          {gate.map((horse, at) => {
            const [place, fell] = [
              order.finished.indexOf(horse) + 1,
              order.lamed.indexOf(horse) + 1,
            ];
            const name = view.evening.horses[horse];
            return (
              <li key={horse}>
                {atGate && <b class="gate-place">{ordinal(at + 1)}</b>}
                <Horse horse={horse} />
                <span>
                  <strong>
                    <HorseTag horse={horse} />
                  </strong>
                  <small>{backers(horse)}</small>
                </span>
                {entering && (
                  <>
                    <button
                      type="button"
                      aria-pressed={place > 0}
                      onClick={() => toggle(horse, "finished")}
                    >
                      <span class="unseen">{name}</span>
                      {place ? ordinal(place) : <Icon name="check" />}
                      <small>{t("status.finished")}</small>
                    </button>
                    <button
                      type="button"
                      aria-pressed={fell > 0}
                      onClick={() => toggle(horse, "lamed")}
                    >
                      <span class="unseen">{name}</span>
                      {fell ? ordinal(fell) : <Obstacle kind="pole" />}
                      <small>{t("obstacle.pole.status")}</small>
                    </button>
                  </>
                )}
              </li>
            );
          })}
        </ol>
      </section>
      {view.tournament && (
        <section class="paper stack">
          <h2>{t("torneo.title")}</h2>
          <Bracket />
        </section>
      )}
      <div class="foot">
        {atGate && (
          <>
            <CorrectButton />
            <GateStatus />
          </>
        )}
        {entering && (
          <>
            <p role="status">
              {answer instanceof Refusal ? answer.text : enough && t("entry.enough")}
            </p>
            <button
              type="button"
              class="primary big"
              disabled={!stale && !enough}
              // While a slow table is still checking the order, a tap is sent anyway and gets its
              // answer.
              aria-disabled={!enough}
              onClick={() => act({ type: "give_result", ...order })}
            >
              {t("entry.pay")}
            </button>
          </>
        )}
      </div>
      <News />
    </div>
  );
}
