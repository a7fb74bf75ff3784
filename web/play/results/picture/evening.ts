// This module chooses the words on an evening's picture.
import { list, locale, number, t } from "../../../core/language/i18n.ts";
import { sceneryOf } from "../../../graphics/board/sceneryOf.ts";
import type { ClubAtTable, Story, View } from "../../../wire.d.ts";
import { balance, ranking, seatsPlaced, worthOf } from "../../table/figures.ts";
import { isolated } from "./lettering.ts";
import { bestMoment } from "./moment.ts";
import type { Poster, Sitter } from "./poster.ts";

function momentOf(view: View, story: Story, sitters: Sitter[]): Poster["moment"] {
  const moment = bestMoment(story.pages, seatsPlaced(view, 1), view.game.house.starting_money);
  if (!moment) return undefined;
  const title = t("picture.moment"), { horses } = view.evening;
  if (moment.kind === "race") {
    const { horse, race } = moment;
    return { title, horse, name: horses[horse], words: t("picture.race", { race }) };
  }
  const who = sitters[moment.seat], told = { title, who, name: who.name };
  if (moment.kind === "comeback") {
    const [low, high] = [moment.low, moment.high].map(balance);
    return { ...told, words: t("picture.comeback", { low, high }) };
  }
  const { horse, race } = moment, chips = number(moment.chips);
  const words = horse === undefined
    ? t("picture.win", { chips, race })
    : t("picture.win_on", { chips, race, horse: isolated(horses[horse]) });
  return { ...told, horse, words };
}

/** `played` is in seconds. */
export function posterOf(view: View, story: Story, at: ClubAtTable | null, played: number): Poster {
  const sitters = view.seats.map(({ name, face, bot }, seat): Sitter => ({
    name,
    face,
    bot,
    silks: at?.seats[seat]?.silks ?? undefined,
    place: view.purse.places[seat],
    chips: balance(worthOf(view, seat)),
  }));
  const winners = seatsPlaced(view, 1).map((seat) => isolated(sitters[seat].name));
  const wins = t("final.wins", { names: list(winners), n: winners.length });
  return {
    club: at?.club?.name ?? t("picture.no_club"),
    date: new Date(played * 1000).toLocaleDateString(locale(), { dateStyle: "long" }),
    scenery: sceneryOf(view.game.course),
    headlines: [wins, t(winners.length > 1 ? "picture.tie" : "picture.winner")],
    players: ranking(view).map((seat) => sitters[seat]),
    moment: momentOf(view, story, sitters),
  };
}

/** Describes the picture for somebody who cannot see it. */
export function describe({ club, date, headlines, players, moment }: Poster): string {
  const standings = players.map(({ place, name, chips }) => `${place}: ${name}, ${chips}`);
  const best = moment ? [`${moment.title}: ${moment.name}, ${moment.words}`] : [];
  return [`${club}, ${date}`, headlines[0], ...standings, ...best].join("; ");
}
