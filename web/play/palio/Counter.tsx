// The ticket counter shows each horse's next late ticket, and sells it for one tap.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { SETTLE_SECONDS } from "../../core/controls/settle.ts";
import { ignoreHeldKey } from "../../core/controls/taps.ts";
import { number, ordinal, t } from "../../core/language/i18n.ts";
import { Chip } from "../../graphics/art/Chip.tsx";
import { colourOf } from "../../graphics/art/silks.tsx";
import type { Ticket } from "../../wire.d.ts";
import { Faces, HorseTag, PlayerFace } from "../common/tags.tsx";
import { useLook } from "../table/asking.ts";
import { useTable } from "../table/context.ts";
import { buyers, isTicketTime } from "../table/tickets.ts";

type Wanted = Pick<Ticket, "horse" | "number">;

/** Returns the value as it was a moment ago, which is what a finger now landing was aimed at. */
function useSeen<Value>(value: Value): Value {
  const [seen, setSeen] = useState(value);
  useEffect(() => clock.after(SETTLE_SECONDS, () => setSeen(value)), [value]);
  return seen;
}

type StubProps = { horse: number; asked: boolean; onTap: (ticket: Wanted) => void };

/** Shows one horse's next ticket, and the faces of those who have bought the others. */
function Stub({ horse, asked, onTap }: StubProps) {
  const { view, playing } = useTable();
  const [tickets, race] = [view.tickets!, view.race!];
  const sold = tickets.sold.filter((ticket) => ticket.horse === horse);
  const next = tickets.on_sale.find((ticket) => ticket.horse === horse);
  const seen = useSeen(next?.number ?? sold.length);
  const own = playing.length === 1 && sold.find(({ player }) => player === playing[0]);
  const place = race.order.indexOf(horse) + 1;
  const state = own ? "own" : asked ? "asked" : next ? "on_sale" : place ? "sold_out" : "out";
  const pays = (own || next)?.pays;
  const face = (
    <>
      <HorseTag horse={horse} />
      <span class="stub-pays">
        <small>{t(`ticket.${state}`)}</small>
        {pays && <b key={pays}>{number(pays)}</b>}
        {pays && <Chip />}
      </span>
      <span class="stub-foot">
        <small>
          {place > 0 && race.round > 1 && t("ticket.place", { place: ordinal(place) })}
        </small>
        {sold.map(({ player }) => <PlayerFace key={player} seat={player} />)}
      </span>
    </>
  );
  const props = { class: "stub", "data-state": state, style: { "--silk": colourOf(horse) } };
  if (!playing.length) return <div {...props}>{face}</div>;
  // A tap on a ticket that cannot be had is still sent, so that the table says why.
  const tap = () => own || asked || onTap({ horse, number: seen || 1 });
  const barred = !buyers(view, playing, horse).length;
  return <button type="button" {...props} aria-disabled={barred} onClick={tap}>{face}</button>;
}

/** A device that holds every person at the table need not wait for anybody else to buy. */
function GoOn() {
  const table = useTable();
  const { view, playing, connection, playback } = table;
  const people = view.seats.filter(({ bot, present }) => present && !bot);
  if (!playing.length || playing.length < people.length) return null;
  const goOn = () => {
    connection.tell({ type: "end_look" });
    playback.endLook();
  };
  return (
    <button type="button" class="primary end-look" disabled={!isTicketTime(table)} onClick={goOn}>
      {t("ticket.go_on")}
    </button>
  );
}

/** Tells the table that somebody is choosing, so that the bots and the bank wait. */
function Choosing() {
  useLook("choosing");
  return null;
}

/** Says what a ticket costs, what the player has and may still buy, and how soon the sale closes. */
function Terms() {
  const { view: { tickets, race, game, purse }, playing } = useTable();
  const lead = Math.max(0, ...race!.order.map((horse) => race!.runners[horse].distance));
  const toGo = tickets!.closes_at - lead;
  return (
    <header>
      <h2>{t("ticket.title", { n: game.house.ticket_price })}</h2>
      <p>
        {playing.length === 1 && (
          <>
            <span
              class="ticket-purse"
              role="img"
              aria-label={t("bet.chips", { n: purse.chips[playing[0]] })}
            >
              <Chip /> {number(purse.chips[playing[0]])}
            </span>
            <span>{t("ticket.left", { n: tickets!.left[playing[0]] })}</span>
          </>
        )}
        {game.dice !== "results" && toGo > 0 && <span>{t("ticket.closes", { n: toGo })}</span>}
      </p>
      {game.dice === "digital" && <GoOn />}
    </header>
  );
}

/**
 * Each horse keeps its place for the whole sale. Where several people share the device, a tap asks
 * who is buying, and that question stays even if the counter is then `hidden`.
 */
export function TicketCounter({ hidden, onSold }: { hidden?: boolean; onSold?: () => void }) {
  const { view, playing, look, playback, act } = useTable();
  const [asked, setAsked] = useState<number[]>([]);
  const [wanted, setWanted] = useState<Wanted | null>(null);
  const { horses } = view.evening;
  const buy = async (player: number, ticket: Wanted) => {
    setWanted(null);
    setAsked((all) => [...all, ticket.horse]);
    const sold = await act({ type: "buy_ticket", player, ...ticket });
    // The answer is shown only when this screen has caught up with the table.
    await new Promise<void>((run) => playback.push({ type: "callback", run }));
    setAsked((all) => all.filter((horse) => horse !== ticket.horse));
    if (sold) onSold?.();
  };
  const tap = (ticket: Wanted) =>
    playing.length > 1 && buyers(view, playing, ticket.horse).length
      ? setWanted(ticket)
      : buy(playing[0], ticket);
  return (
    <>
      {!hidden && (
        <div class="ticket-counter" data-many={horses.length > 6} onKeyDown={ignoreHeldKey}>
          <Terms />
          <div class="stubs">
            {horses.map((_, horse) => (
              <Stub key={horse} horse={horse} asked={asked.includes(horse)} onTap={tap} />
            ))}
          </div>
          {look && <i class="look-clock" style={{ animationDuration: `${look.seconds}s` }} />}
        </div>
      )}
      {wanted && (
        <Dialog
          title={t("ticket.who", { horse: horses[wanted.horse] })}
          onClose={() => setWanted(null)}
        >
          <Choosing />
          <Faces seats={buyers(view, playing, wanted.horse)} onPick={(seat) => buy(seat, wanted)} />
        </Dialog>
      )}
    </>
  );
}

/** This button opens the counter on a device that has no room to keep it in view. */
export function TicketsButton() {
  const { view, playing } = useTable();
  const [open, setOpen] = useState(false);
  const selling = buyers(view, playing).length > 0;
  useEffect(() => void (selling || setOpen(false)), [selling]);
  if (!selling) return null;
  return (
    <>
      <button
        type="button"
        class="tickets-button"
        aria-label={t("ticket.button")}
        onClick={() => setOpen(true)}
      >
        <Icon name="ticket" />
        <span>{t("ticket.button")}</span>
      </button>
      {open && (
        <Dialog title={t("ticket.button")} onClose={() => setOpen(false)}>
          <Choosing />
          <TicketCounter onSold={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
