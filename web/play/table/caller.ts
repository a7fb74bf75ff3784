// The race caller decides when to speak and whose chips to mention, and varies the words.
import { type Key, keysUnder, type Params } from "../../core/language/i18n.ts";
import { shuffled } from "../../core/random.ts";
import { sum } from "../../core/range.ts";
import { kept } from "../../graphics/timeline/kept.ts";
import type { Career, Drama, Odds, Phrase, PublicEvent, Race, Rolled, View } from "../../wire.d.ts";
import {
  type Bet,
  type Call,
  chipsCall,
  eventCall,
  fieldCall,
  formCall,
  guestCall,
  type Lows,
  rollCall,
} from "./calls.ts";
import { spurCall, ticketCall, winningTicketCall } from "./palioCalls.ts";
import { ticketGain } from "./tickets.ts";

const DULL_ROLLS_A_LINE = 3;

export class Caller {
  /** At a club's table, these are the horses' careers, indexed by horse. */
  careers: (Career | null)[] = [];
  #unsaid = new Map<string, Key[]>();
  #lows: Lows = { chance: new Map(), place: new Map() };
  #lastRoll = -1;
  #silentRolls = 0;
  #spokeOfChips = false;
  /** True from a line about a spur until the next roll, so that no sale cuts that line short. */
  #spokeOfSpur = false;
  /** This maps each seat to the number of the last line that named it. */
  #named = new Map<number, number>();
  #lines = 0;

  /**
   * Returns the line for a roll, or null if it is not worth one. `odds` are from before the roll,
   * and `guest` is the name of a race night's thrower.
   */
  onRoll(
    roll: Rolled,
    view: View,
    after: View,
    odds: Odds | null,
    level: Drama["level"] = "plain",
    guest = "",
  ) {
    const [was, now] = [view.race, after.race];
    if (!was || !now) return null;
    this.#remember(was, odds);
    const spurred = spurCall(roll, view);
    this.#spokeOfSpur = spurred !== null;
    // A dull roll is over before a line could be read, so most get none.
    const hurried = level === "dull" && roll.status === "running";
    if (hurried && ++this.#silentRolls < DULL_ROLLS_A_LINE) return null;
    this.#silentRolls = 0;
    const params = {
      horse: view.evening.horses[roll.horse],
      player: roll.player === null ? guest : view.seats[roll.player].name,
      total: sum(kept(roll)),
    };
    if (spurred) return this.#say(spurred, params);
    const form = formCall(this.careers[roll.horse], roll, was);
    const race = this.#say(
      form ?? rollCall({ roll, view, was, now, odds, lows: this.#lows }),
      params,
    );
    // Two sentences at every roll would be tiring, so they are kept for the rolls that matter.
    const both = level === "big" || !now.order.includes(roll.horse);
    const due = both || !race || !this.#spokeOfChips;
    const bet = due && this.#betOn(view, roll.horse);
    const aside = bet ? chipsCall(bet, roll, now) : due && guest ? guestCall(roll, now) : null;
    const chips = this.#say(winningTicketCall(roll, view) ?? aside, params);
    this.#spokeOfChips = chips !== null;
    if (chips && hurried) return chips;
    return race && chips ? { key: "caller.both", params: { race, chips } } : race ?? chips;
  }

  /** Returns a line that says what depends on the coming throw. */
  beforeBigThrow(view: View): Phrase | null {
    const { turn, race, evening } = view;
    const bet = turn && evening.phase === "racing" && this.#betOn(view, turn.horse);
    const n = bet ? bet.gains[race!.finished.length] ?? 0 : 0;
    if (!bet || n <= 0) return null;
    return this.#say(["big_throw", { backer: bet.backer, n, horse: evening.horses[turn.horse] }]);
  }

  afterRound(view: View): Phrase | null {
    return this.#say(fieldCall(view));
  }

  onEvent(event: PublicEvent, before: View, after: View): Phrase | null {
    if (event.type !== "ticket_sold") return this.#say(eventCall(event, before, after));
    return this.#spokeOfSpur ? null : this.#say(ticketCall(event, before));
  }

  /** Returns the bet of whichever backer has gone longest without a mention. */
  #betOn(view: View, horse: number): Bet | undefined {
    const { betting, seats, race } = view;
    const bets = betting.book.receipts.map((it, at) => ({ ...it, returns: betting.returns[at] }));
    const [chosen] = bets
      .filter((receipt) => receipt.horse === horse)
      .sort((a, b) => (this.#named.get(a.player) ?? 0) - (this.#named.get(b.player) ?? 0));
    if (!chosen) return undefined;
    this.#named.set(chosen.player, ++this.#lines);
    // Of their other horses, only those that are home have paid anything yet.
    const soFar = sum(
      bets.filter(({ player }) => player === chosen.player)
        .map((bet) => (bet.returns[race!.finished.indexOf(bet.horse)] ?? 0) - bet.stake),
    );
    const gains = chosen.returns.map((pays, place) =>
      soFar + pays + ticketGain(view, chosen.player, place ? race!.finished[0] : horse)
    );
    return { backer: seats[chosen.player].name, stake: chosen.stake, gains };
  }

  /** Picks a line. None is repeated until all the others for its topic have been used. */
  #say(call: Call, params: Params = {}): Phrase | null {
    if (!call) return null;
    const [topic, extra] = call;
    if (!this.#unsaid.get(topic)?.length) {
      this.#unsaid.set(
        topic,
        shuffled(keysUnder(topic.includes(".") ? `${topic}.` : `call.${topic}.`)),
      );
    }
    return { key: this.#unsaid.get(topic)!.pop()!, params: { ...params, ...extra } };
  }

  #remember(race: Race, odds: Odds | null): void {
    // After a gap or a correction, what was remembered may belong to another race.
    if (race.rolls !== this.#lastRoll + 1) this.#lows = { chance: new Map(), place: new Map() };
    this.#lastRoll = race.rolls;
    // In the first round a horse is last only because it has not moved yet.
    if (race.round === 1) return;
    const { place, chance } = this.#lows;
    race.order.forEach((horse, at) => {
      place.set(horse, Math.max(place.get(horse) ?? 0, at));
      chance.set(horse, Math.min(chance.get(horse) ?? 1, odds?.horses[horse].first ?? 1));
    });
  }
}
