// This is a guest's phone screen, which shows one large thing at a time.
import { useEffect } from "preact/hooks";
import { t } from "../../core/language/i18n.ts";
import { go, route } from "../../core/route.ts";
import { Backdrop } from "../../play/results/Backdrop.tsx";
import { Ribbon } from "../../play/results/Ceremony.tsx";
import { useTable } from "../../play/table/context.ts";
import { guestAddress } from "../../play/table/guestAddress.ts";
import { teamName } from "../../play/table/names.ts";
import { OwnCard, RaceAccount, Worth } from "./Cards.tsx";
import { GuestBetting } from "./GuestBetting.tsx";
import { GuestRace } from "./GuestRace.tsx";
import { GuestResults } from "./GuestResults.tsx";

/** This is shown before the first race, and during one that is run on a real board. */
function Waiting({ title, words }: { title: string; words: string }) {
  const { view, slip } = useTable();
  const { team } = slip!.line;
  return (
    <div class="results guest-results">
      <Backdrop light="day" />
      <section class="recap">
        <div class="beat" tabIndex={0}>
          <Ribbon>{title}</Ribbon>
          <div class="picture">
            <OwnCard mood="happy">
              <Worth />
              {team !== null && <span>{teamName(view, team)}</span>}
            </OwnCard>
            <RaceAccount />
          </div>
        </div>
        <p class="foot">{words}</p>
      </section>
    </div>
  );
}

export function Guest() {
  const { code, view: { evening, game, race }, slip, guestTotals } = useTable();
  // The address becomes a guest's, so that a reload shows the right screen before the table
  // answers.
  useEffect(() => void (route.value[0] === "t" && go(guestAddress(code), true)), []);
  if (!slip || !guestTotals) return null;
  switch (evening.phase) {
    case "gathering":
      return (
        <Waiting title={t("guests.in", { player: slip.line.name })} words={t("lobby.waiting")} />
      );
    case "betting":
      return <GuestBetting key={evening.number} slip={slip} />;
    case "gate":
    case "racing":
      return game.dice === "results"
        ? <Waiting title={t("bet.placed")} words={t("entry.running", { n: race!.laps })} />
        : <GuestRace />;
    default:
      return <GuestResults />;
  }
}
