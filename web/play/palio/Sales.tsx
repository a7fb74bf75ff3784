// A large screen shows the tickets between rounds, and each one as it goes to its buyer.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { number } from "../../core/language/i18n.ts";
import { Chip } from "../../graphics/art/Chip.tsx";
import { colourOf } from "../../graphics/art/silks.tsx";
import type { TicketSold } from "../../wire.d.ts";
import { HorseTag, PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { TicketCounter } from "./Counter.tsx";
import { isTicketTime } from "../table/tickets.ts";

const SALE_SECONDS = 3.5;

const keyOf = ({ player, horse }: TicketSold) => `${player} ${horse}`;

function Sale({ ticket: { player, horse, pays } }: { ticket: TicketSold }) {
  const { name } = useTable().view.seats[player];
  const [over, setOver] = useState(false);
  useEffect(() => clock.after(SALE_SECONDS, () => setOver(true)), []);
  if (over) return null;
  return (
    <li>
      <PlayerFace seat={player} mood="happy" />
      <b class="clipped">{name}</b>
      <span class="stub" style={{ "--silk": colourOf(horse) }}>
        <HorseTag horse={horse} />
        <span class="stub-pays">
          <b>{number(pays)}</b>
          <Chip />
        </span>
      </span>
    </li>
  );
}

/** This lies over the camera. Screen readers hear of each sale from the log. */
export function TicketSales() {
  const table = useTable();
  const { view: { tickets }, role, playing } = table;
  const [earlier] = useState(() => tickets?.sold.map(keyOf) ?? []);
  // A player's small picture has no room for this, and their own counter shows each sale.
  if (!tickets || (role === "alone" && playing.length)) return null;
  return (
    <div class="ticket-sales">
      {role !== "alone" && <TicketCounter hidden={!isTicketTime(table)} />}
      <ul aria-hidden="true">
        {tickets.sold.filter((ticket) => !earlier.includes(keyOf(ticket))).map((ticket) => (
          <Sale key={keyOf(ticket)} ticket={ticket} />
        ))}
      </ul>
    </div>
  );
}
