// A phone beside a big screen shows only its own player's part in each beat.
import type { ComponentChildren } from "preact";
import { number, ordinal, signed, t } from "../../core/language/i18n.ts";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Rosette } from "../../graphics/art/Trophies.tsx";
import type { Award, TicketSold, View } from "../../wire.d.ts";
import { useTable } from "../table/context.ts";
import {
  claimants,
  hasGained,
  lastPlayedRound,
  seatsPlaced,
  settlement,
  teamOf,
} from "../table/figures.ts";
import { Duel } from "./Duel.tsx";
import { type BeatProps, podiumMoment, SCHEDINA_MARKED } from "./moments.ts";
import { Payout } from "./Payout.tsx";
import { Awards, Placed, Spotlight, usePlacesTold } from "./Places.tsx";
import { MarkedSchedina } from "./Schedine.tsx";
import { Climb } from "./Standings.tsx";

/** A part with no title keeps the big screen's. `good` marks news that is worth a vibration. */
export type Part = { picture: ComponentChildren; title?: string; good?: boolean };

/** Returns the title for what a bettor has won or lost, once the stakes are taken off. */
export function verdict(net: number): string {
  return t(net > 0 ? "own.won" : net ? "own.lost" : "own.even", { chips: number(Math.abs(net)) });
}

/** Shows a bettor's horses, each with its rosette once the podium has revealed it. */
export function backedHorses(
  view: View,
  own: ({ horse: number; stake: number } | TicketSold)[],
  gained: boolean,
  moment: number,
): Part {
  const placeOf = (horse: number) => {
    const at = view.result!.finished.indexOf(horse);
    return at >= 0 && at < 3 && moment >= podiumMoment(at) ? at + 1 : 0;
  };
  const fell = (horse: number) => moment > podiumMoment(0) && view.result!.lamed.includes(horse);
  // A ticket pays only on the winner.
  const pays = (bet: typeof own[number]) =>
    "stake" in bet ? placeOf(bet.horse) > 0 : placeOf(bet.horse) === 1;
  return {
    good: gained && own.some(pays),
    picture: (
      <ul class="backed-horses" data-several={own.length > 2} data-many={own.length > 6}>
        {own.map((bet, at) => (
          <li key={at} class={`card ${pays(bet) ? "happy" : ""}`}>
            <Horse horse={bet.horse} bandaged={fell(bet.horse)} />
            <strong class="clipped">{view.evening.horses[bet.horse]}</strong>
            <small>
              {"stake" in bet
                ? t("ceremony.staked", { chips: number(bet.stake) })
                : t("ticket.held", { n: bet.pays })}
            </small>
            {pays(bet) && <Rosette place={placeOf(bet.horse)} />}
          </li>
        ))}
      </ul>
    ),
  };
}

export function useOwnPart(props: BeatProps, seat: number, awards: Award[]): Part {
  const { view } = useTable();
  const told = usePlacesTold(props);
  const { beat, moment } = props;
  const place = view.purse.places[seat];
  const shared = seatsPlaced(view, place).length > 1;
  const aside = (words: string): Part => ({
    picture: (
      <Spotlight seats={[seat]}>
        <p class="card">{words}</p>
      </Spotlight>
    ),
  });
  const placed = (good: boolean): Part => ({
    title: t("own.place", { place: ordinal(place) }),
    good,
    picture: (
      <>
        <Placed seats={[seat]} />
        {beat.kind === "standings" && <Climb seat={seat} />}
      </>
    ),
  });
  switch (beat.kind) {
    case "podium": {
      const own = [...view.betting.book.receipts, ...view.betting.book.tickets]
        .filter(({ player }) => player === seat);
      if (!own.length) return aside(t("own.no_bet"));
      return backedHorses(view, own, hasGained(view, seat, "bets"), moment);
    }
    case "bets":
    case "pool":
    case "champion": {
      const { spent, paid, net } = settlement(view, seat, beat.kind);
      const takesPart = claimants(view, beat.kind).includes(seat) && spent + paid > 0;
      if (!takesPart) return aside(t(beat.kind === "bets" ? "own.sat_out" : "own.applaud"));
      const picture = <Payout {...props} seats={[seat]} />;
      if (!moment) return { picture };
      const title = beat.kind === "bets"
        ? verdict(net)
        : t(`own.net_${beat.kind}`, { chips: signed(net) });
      return { title, good: hasGained(view, seat, beat.kind), picture };
    }
    case "schedina": {
      const own = view.result!.schedine.find(({ schedina }) => schedina.player === seat);
      if (!own) return aside(t("own.no_schedina"));
      return {
        title: t("own.schedina"),
        good: beat.item === seat && moment < SCHEDINA_MARKED && own.hits[moment - 1],
        picture: <MarkedSchedina {...props} seat={seat} />,
      };
    }
    case "duel": {
      const { duels, through } = lastPlayedRound(view);
      const own = duels[beat.item!].filter((horse) => teamOf(view, horse).includes(seat));
      if (!own.length) return aside(t("own.no_duel"));
      const good = moment > 0 && own.some((horse) => through.includes(horse));
      return { good, picture: <Duel {...props} /> };
    }
    case "standings":
      return moment ? placed(place === 1 && view.purse.change[seat] > 0) : aside(t("own.where"));
    case "place":
      return place < told ? aside(t("own.still_in")) : placed(moment > 0 && place === told);
    case "winner":
      if (place < told) return aside(t("own.could_be_you"));
      if (place > 1) return placed(false);
      return { ...placed(true), title: t(shared ? "own.shared" : "own.winner") };
    default: {
      const own = awards.slice(0, moment).filter(({ players }) => players.includes(seat));
      if (!own.length) return placed(false);
      return { title: t("own.award"), good: true, picture: <Awards awards={own} /> };
    }
  }
}
