// The plain facts: what each roll did, and what happened around the table.
import { type Key, list, type Params, t } from "../lib/i18n.ts";
import { sum } from "../lib/range.ts";
import type { PublicEvent, Rolled, View } from "../wire.d.ts";
import type { Line, Scene } from "./scene.ts";
import { dealSentence, namesOf } from "./sentences.ts";

export function reportOf(roll: Rolled, view: View): Line {
  return () => {
    const thrower = roll.player === null
      ? t(roll.by_host ? "race.host" : "race.bank")
      : view.seats[roll.player].name;
    // Rolls from a score sheet, or run at once, are booked to the host but come from no hand.
    const unthrown = roll.by_host && !roll.salt;
    return t(`report.${roll.status}`, {
      thrown: t(unthrown ? "report.unthrown" : "report.thrown", {
        player: thrower,
        total: sum(roll.faces),
      }),
      horse: view.evening.horses[roll.horse],
      square: roll.distance % view.game.course.board.squares,
    });
  };
}

/** `step` is all the events that came with this one. */
export function newsOf(
  event: PublicEvent,
  before: View,
  after: View,
  step: PublicEvent[],
): Scene["news"] {
  const name = (seat: number) => after.seats[seat]?.name ?? "";
  const horse = (number: number) => after.evening.horses[number];
  const has = (type: PublicEvent["type"]) => step.some((other) => other.type === type);
  const quiet = (key: Key, params: Params = {}) => ({ line: () => t(key, params), loud: false });
  const loud = (key: Key, params: () => Params) => ({ line: () => t(key, params()), loud: true });
  if (has("corrected") && event.type !== "corrected") return null;
  switch (event.type) {
    case "offered": {
      const { player, clauses } = event.offer;
      return has("deal_struck")
        ? null
        : loud("news.offer", () => ({ player: name(player), deal: dealSentence(after, clauses) }));
    }
    case "deal_struck":
      return loud("news.deal", () => ({ deal: dealSentence(after, event.clauses) }));
    case "offer_ended": {
      const offerer = name(
        before.deals.offers.find(({ number }) => number === event.offer)?.player ?? -1,
      );
      if (event.why === "refused") {
        return loud("news.refused", () => ({ player: name(event.player!), offerer }));
      }
      return has("deal_struck") || has("race_ended")
        ? null
        : quiet(`news.${event.why}`, { offerer });
    }
    case "handed_over":
      return loud(
        "news.handed",
        () => ({ player: name(event.player), to: name(event.to), horse: horse(event.horse) }),
      );
    case "corrected": {
      const what = before.undo?.withdraws ? "withdrawn" : before.result ? "paid" : "roll";
      return loud(`news.corrected_${what}`, () => ({}));
    }
    case "joined":
      if (after.evening.phase === "gathering") return null;
      return quiet(event.present ? "news.joined" : "news.joining", { player: event.name });
    case "presence_changed":
      return quiet(
        event.present === event.staying
          ? (event.present ? "news.joined" : "news.left")
          : (event.staying ? "news.joining" : "news.leaving"),
        { player: name(event.player) },
      );
    case "seat_changed":
      if (has("joined") || has("presence_changed") || has("host_changed")) return null;
      return quiet(event.bot ? "news.bot_in" : "news.seat_moved", { player: name(event.player) });
    case "host_changed":
      return quiet("news.host");
    case "entry_set": {
      if (event.entry.awaited.length) return null;
      const team = namesOf(after, event.entry.shares.map((share) => share.player));
      return {
        line: () =>
          t("news.entered", { team: list(team), n: team.length, horse: horse(event.entry.horse) }),
        loud: false,
      };
    }
    case "entry_dropped":
      return event.player === null
        ? null
        : quiet("news.entry_dropped", { player: name(event.player), horse: horse(event.horse) });
    case "tournament_called_off":
      return quiet("news.called_off");
    case "transfer":
      return event.reason === "loan" && event.chips > 0
        ? quiet("news.loan", { player: name(event.player), n: event.chips })
        : null;
    case "races_added":
      return quiet("news.races", { n: event.races });
    default:
      return null;
  }
}
