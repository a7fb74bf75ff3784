// Each beat of a ceremony is cut into moments, and each moment reveals something more.
import { list, number, ordinal, t } from "../../core/language/i18n.ts";
import type { Award, Beat, View } from "../../wire.d.ts";
import { PICKS } from "../betting/Schedina.tsx";
import * as facts from "../table/figures.ts";
import type { play } from "../sound/output.ts";

/** `at` is a share of the beat's length. Screen readers say `words` if given, or else the title. */
export type Moment = {
  at: number;
  title?: string;
  words?: string;
  sound?: Parameters<typeof play>[0];
  /** How long a drum roll lasts. */
  seconds?: number;
};

/**
 * `moment` indexes the beat's moments. The picture shows what is known by then, and nothing later.
 */
export type BeatProps = { beat: Beat; moment: number };

export const podiumMoment = (place: number) => 3 - place;
export const SCHEDINA_MARKED = 6;
/** This share of the winner's beat passes before the name is revealed. */
export const DRUM_ROLL = 0.38;

function podium(view: View): Moment[] {
  const { finished, lamed } = view.result!;
  const placed = (place: number, at: number): Moment => {
    if (place >= finished.length) return { at: 0 };
    const title = `${ordinal(place + 1)}: ${view.evening.horses[finished[place]]}`;
    return { at, title, sound: "reveal" };
  };
  const first = finished.length ? 0.45 : 0;
  return [
    { at: 0, title: t(view.evening.finale ? "ceremony.podium_finale" : "ceremony.podium") },
    placed(2, 0.08),
    placed(1, 0.26),
    { at: first, title: facts.raceHeadline(view), sound: first ? "fanfare" : undefined },
    {
      at: first + 0.15,
      words: lamed.length
        ? t("result.lamed", { horses: facts.horseList(view, lamed), n: lamed.length })
        : undefined,
    },
  ];
}

function payout(view: View, kind: facts.PayingBeat, title: string): Moment[] {
  const results = facts.claimants(view, kind)
    .map((seat) => ({ player: view.seats[seat].name, ...facts.settlement(view, seat, kind) }))
    .filter(({ spent, paid }) => spent || paid);
  const words = list(
    results.map(({ player, net }) =>
      t(`ceremony.${net > 0 ? "wins" : net ? "loses" : "even"}`, {
        player,
        chips: number(Math.abs(net)),
      })
    ),
  );
  return [
    { at: 0, title, sound: kind === "champion" ? "fanfare" : undefined },
    results.some(({ paid }) => paid)
      ? { at: 0.18, words, sound: "chips" }
      : { at: 0.18, title: t("ceremony.bank_keeps") },
  ];
}

function schedina(view: View, seat: number): Moment[] {
  const { schedina, hits, points } = view.result!.schedine.find((s) => s.schedina.player === seat)!;
  const player = view.seats[seat].name;
  const picks = [...schedina.podium, ...schedina.lamed].map((horse, pick): Moment => ({
    at: 0.1 + pick * 0.11,
    words: `${t(`place.${PICKS[pick]}`)}: ${view.evening.horses[horse]}, ${
      t(hits[pick] ? "ceremony.right" : "ceremony.wrong")
    }`,
    sound: hits[pick] ? "reveal" : undefined,
  }));
  return [
    { at: 0, title: t("ceremony.schedina", { player }) },
    ...picks,
    { at: 0.68, words: `${player}: ${t("ceremony.points", { n: points })}` },
  ];
}

function duel(view: View, index: number): Moment[] {
  const round = facts.lastPlayedRound(view);
  const pair = round.duels[index];
  const [horse, other] = pair.map((horse) => view.evening.horses[horse]);
  const winner = round.through.includes(pair[0]) ? horse : other;
  return [
    {
      at: 0,
      title: `${t("torneo.title")}: ${facts.roundName(round)}`,
      words: t("ceremony.duel", { horse, other }),
    },
    { at: 0.42, title: t("ceremony.duel_won", { horse: winner }), sound: "reveal" },
  ];
}

function placeWords(view: View, seats: number[]): string {
  return t("ceremony.placed", {
    place: ordinal(view.purse.places[seats[0]]),
    names: facts.playerList(view, seats),
    chips: facts.balance(facts.worthOf(view, seats[0])),
    n: Math.abs(facts.worthOf(view, seats[0])),
  });
}

export function awardReason({ name, figure }: Award): string {
  return t(`award.${name}_why`, { n: figure, figure: number(figure, 1) });
}

export function momentsOf({ kind, item }: Beat, view: View, awards: Award[]): Moment[] {
  const everyone = (seats: number[]) => seats.map((seat) => placeWords(view, [seat])).join(" ");
  switch (kind) {
    case "podium":
      return podium(view);
    case "bets":
    case "pool":
      return payout(view, kind, t(`ceremony.${kind}`));
    case "champion": {
      const horse = view.evening.horses[view.tournament!.champion!];
      return payout(view, kind, t("ceremony.champion", { horse }));
    }
    case "schedina":
      return schedina(view, item!);
    case "duel":
      return duel(view, item!);
    case "standings":
      return [
        { at: 0, title: t("ceremony.standings") },
        { at: 0.25, words: everyone(facts.ranking(view)), sound: "reveal" },
      ];
    case "place": {
      const place = view.purse.places[item!];
      return [
        { at: 0, title: t("ceremony.in_place", { place: ordinal(place) }) },
        { at: 0.3, words: placeWords(view, facts.seatsPlaced(view, place)), sound: "reveal" },
      ];
    }
    case "winner": {
      const title = facts.eveningHeadline(view);
      return [
        { at: 0, title: t("ceremony.drumroll"), sound: "drumroll" },
        { at: DRUM_ROLL, title, sound: "fanfare" },
        { at: 0.55, words: everyone(facts.ranking(view)), sound: "applause" },
      ];
    }
    default:
      return [
        { at: 0, title: awards.length ? t("ceremony.awards") : facts.eveningHeadline(view) },
        ...awards.map((award, at): Moment => ({
          at: 0.06 + 0.75 * at / awards.length,
          words: `${t(`award.${award.name}`)}: ${facts.playerList(view, award.players)}, ${
            awardReason(award)
          }`,
          sound: "applause",
        })),
      ];
  }
}
