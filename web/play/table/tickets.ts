// These functions read the sale of late tickets from the view.
import type { Receipt, TicketSold, View } from "../../wire.d.ts";

/** Returns those of these seats that may buy a ticket now, on `horse` or else on any horse. */
export function buyers({ tickets }: View, seats: number[], horse?: number): number[] {
  return seats.filter((seat) =>
    tickets?.may_buy[seat]?.some((other) => horse === undefined || other === horse)
  );
}

/** Returns each player's chips on each horse, with the price of a ticket added to their bet. */
export function holdings(receipts: Receipt[], tickets: TicketSold[], price: number): Receipt[] {
  const all = receipts.map((receipt) => ({ ...receipt }));
  for (const { player, horse } of tickets) {
    const bet = all.find((receipt) => receipt.player === player && receipt.horse === horse);
    if (bet) bet.stake += price;
    else all.push({ player, horse, stake: price });
  }
  return all;
}

export function holdingsIn({ betting: { book }, game }: View): Receipt[] {
  return holdings(book.receipts, book.tickets, game.house.ticket_price);
}

/** True while the dice wait between two rounds, because somebody could still buy a ticket. */
export function isTicketTime({ look, view }: { look: object | null; view: View }): boolean {
  const { game, tickets } = view;
  const wanted = tickets?.may_buy.some((horses) => horses.length > 0);
  return Boolean(look && wanted) && game.dice === "digital";
}

/** True if a player has more chips on some other horse that is still running. */
export function wishesIll(view: View, player: number | null, horse: number): boolean {
  const own = holdingsIn(view).filter((bet) => bet.player === player);
  const here = own.find((bet) => bet.horse === horse)?.stake ?? 0;
  return own.some((bet) => bet.stake > here && view.race!.order.includes(bet.horse));
}

/** Returns what a player's tickets have gained or lost in all, if `winner` wins the race. */
export function ticketGain({ betting, game }: View, player: number, winner?: number): number {
  const own = betting.book.tickets.filter((ticket) => ticket.player === player);
  const pays = own.find(({ horse }) => horse === winner)?.pays ?? 0;
  return pays - own.length * game.house.ticket_price;
}
