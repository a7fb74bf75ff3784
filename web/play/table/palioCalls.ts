// These functions choose what the caller says about spurs and late tickets.
import { sum } from "../../core/range.ts";
import { kept } from "../../graphics/timeline/kept.ts";
import type { Rolled, TicketSold, View } from "../../wire.d.ts";
import type { Call } from "./calls.ts";
import { wishesIll } from "./tickets.ts";

const AVERAGE_FACE = 3.5;

/** Returns the call for a roll with a spur, unless the ordinary call would say more. */
export function spurCall(roll: Rolled, view: View): Call {
  const { spur, status, faces, dropped } = roll;
  if (!spur || status === "finished") return null;
  const luck = sum(kept(roll)) - AVERAGE_FACE * (faces.length - 1);
  const die = { die: faces[dropped!] };
  if (wishesIll(view, roll.player, roll.horse)) {
    if (status === "lamed") return ["treachery_falls"];
    if (spur === "rein") {
      return [luck > 0 && status === "running" ? "treachery_fails" : "treachery", die];
    }
  }
  if (status === "lamed") return ["spur_falls"];
  if (status !== "running") return null;
  if (spur === "rein") return luck <= 0 ? ["reined"] : null;
  return luck ? [luck > 0 ? "spurred" : "spur_wasted", die] : null;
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
