// This shows a race night on a device that has no purse, which is usually the big screen.
import { showChances } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { SharedControls } from "../../play/controller/SharedControls.tsx";
import { ResultEntry } from "../../play/race/ResultEntry.tsx";
import { RunningOrder } from "../../play/race/RunningOrder.tsx";
import { useTable } from "../../play/table/context.ts";
import { GuestCourse } from "../race.tsx";
import { billing } from "../tags.tsx";
import { NightBetting } from "./Betting.tsx";
import { NightLobby } from "./Lobby.tsx";
import { NightResults } from "./Results.tsx";
import { TopFive } from "./Strip.tsx";

function NightRace() {
  const { view, mine } = useTable();
  if (!view.race || !view.turn) return null;
  const { name, sponsor } = billing(view);
  return (
    <div class={`race night-race ${view.evening.finale ? "grand" : ""}`} data-role="screen">
      <GuestCourse />
      <aside class={showChances.value ? "chances" : "unseen"}>
        <RunningOrder />
      </aside>
      {view.game.dice === "real" && mine.host
        ? (
          <div class="race-foot">
            <SharedControls />
          </div>
        )
        : (
          <section class="guest-strip" aria-label={t("guests.title")}>
            <p class="clipped">
              <b>{name || view.game.night!.name}</b> {sponsor}
            </p>
            <TopFive />
          </section>
        )}
    </div>
  );
}

export function NightScreen() {
  const { view: { evening, game }, guestTotals } = useTable();
  if (!guestTotals) return null;
  switch (evening.phase) {
    case "gathering":
      return <NightLobby guestTotals={guestTotals} />;
    case "betting":
      return <NightBetting guestTotals={guestTotals} />;
    case "gate":
    case "racing":
      return game.dice === "results" ? <ResultEntry /> : <NightRace />;
    default:
      return <NightResults guestTotals={guestTotals} />;
  }
}
