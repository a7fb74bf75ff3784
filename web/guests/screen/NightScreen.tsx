// A race night, on a device that has no purse: above all, the hall's big screen.
import { showChances } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { SharedControls } from "../../play/controller/SharedControls.tsx";
import { ResultEntry } from "../../play/race/ResultEntry.tsx";
import { RunningOrder } from "../../play/race/RunningOrder.tsx";
import { useTable } from "../../play/table/context.ts";
import { CrowdCourse } from "../race.tsx";
import { billing } from "../tags.tsx";
import { HallBetting } from "./Betting.tsx";
import { HallLobby } from "./Lobby.tsx";
import { HallResults } from "./Results.tsx";
import { TopFive } from "./Strip.tsx";

function HallRace() {
  const { view, mine } = useTable();
  if (!view.race || !view.turn) return null;
  const { name, sponsor } = billing(view);
  return (
    <div class={`race hall-race ${view.evening.finale ? "grand" : ""}`} data-role="screen">
      <CrowdCourse />
      <aside class={showChances.value ? "chances" : "unseen"}>
        <RunningOrder />
      </aside>
      {view.game.dice === "real" && mine.host
        ? (
          <div class="race-foot">
            <div class="standings-now" />
            <SharedControls />
          </div>
        )
        : (
          <section class="crowd-strip" aria-label={t("stand.title")}>
            <p class="clipped">
              <b>{name || view.game.night!.name}</b> {sponsor}
            </p>
            <TopFive />
          </section>
        )}
    </div>
  );
}

export function Hall() {
  const { view: { evening, game }, crowd } = useTable();
  if (!crowd) return null;
  switch (evening.phase) {
    case "gathering":
      return <HallLobby crowd={crowd} />;
    case "betting":
      return <HallBetting crowd={crowd} />;
    case "gate":
    case "racing":
      return game.dice === "results" ? <ResultEntry /> : <HallRace />;
    default:
      return <HallResults crowd={crowd} />;
  }
}
