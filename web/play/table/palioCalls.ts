// These functions choose what the caller says about spurs and late tickets.
import { sum } from "../../core/range.ts";
import { kept } from "../../graphics/timeline/kept.ts";
import type { Rolled, TicketSold, View } from "../../wire.d.ts";
import type { Call } from "./calls.ts";
import { wishesIll } from "./tickets.ts";

/** A die counts as high from this face up. */
const HIGH = 4;

/** Returns the call for a roll with a spur, unless it brought the horse home. */
export function spurCall(roll: Rolled, view: View): Call {
  const { spur, status, faces, dropped } = roll;
  if (!spur || status === "finished") return null;
  const high = sum(kept(roll)) >= HIGH * (faces.length - 1);
  const die = { die: faces[dropped!] };
  if (wishesIll(view, roll.player, roll.horse)) {
    if (status === "lamed") return ["treachery_falls"];
    if (spur === "rein") {
      return [high && status === "running" ? "treachery_fails" : "treachery", die];
    }
  }
  if (status === "lamed") return ["spur_falls"];
  if (status !== "running") return null;
  return spur === "rein" ? ["reined"] : [high ? "spurred" : "spur_wasted", die];
}

export function ticketCall({ player, horse, pays, number }: TicketSold, view: View): Call {
  const { order, round } = view.race!;
  const params = { player: view.seats[player].name, horse: view.evening.horses[horse], n: pays };
  const backed = view.betting.book.receipts.filter((bet) => bet.player === player);
  const place = (horse: number) => order.includes(horse) ? order.indexOf(horse) : Infinity;
  if (round > 1 && place(horse) >= Math.max(2, order.length / 2)) return ["ticket_bold", params];
  const deserts = backed.length && backed.every((bet) => place(bet.horse) > place(horse));
  if (round > 1 && deserts) return ["ticket_turncoat", params];
  return [number === 3 ? "ticket_last" : "ticket", params];
}

/** Returns the call for the best ticket on a horse that has just won. */
export function winningTicketCall({ horse, status }: Rolled, view: View): Call {
  const ticket = view.betting.book.tickets.find((ticket) => ticket.horse === horse);
  if (!ticket || status !== "finished" || view.race!.finished.length) return null;
  return ["ticket_wins", { backer: view.seats[ticket.player].name, n: ticket.pays }];
}
