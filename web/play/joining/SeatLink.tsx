// A QR code often opens in some app's own browser. "Open in browser" hands over nothing but the
// address, so a seated phone keeps a one-use pass there: #/t/CODE/PASS/NAME.
import { useEffect, useRef } from "preact/hooks";
import { Refusal } from "../../core/backend/refusal.ts";
import { nameInLink } from "../../core/codes.ts";
import { useSingleTap } from "../../core/controls/taps.ts";
import { isPublic, small } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { randomHex } from "../../core/random.ts";
import { go, route } from "../../core/route.ts";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";

export type SeatOffer = { player: number; seatPass: string };

/** Keeps this phone's pass in the address, and returns the seat that another browser left there. */
export function useSeatLink(): SeatOffer | undefined {
  const { code, view, mine, connection } = useTable();
  const [page, , seatPass, name] = route.value;
  const linked = view.seats.findIndex((seat) => nameInLink(seat.name) === name);
  const [own] = mine.seats;
  const seated = own !== undefined;
  const held = useRef(false);
  held.current ||= seated || mine.removed.length > 0;
  const stale = name !== undefined &&
    (linked < 0 || (!mine.seats.includes(linked) && held.current));
  useEffect(() => void (stale && go(`t/${code}`, true)), [stale]);

  // A pass moves one seat. It must not move the host's role away from other seats on the device.
  const movable = !mine.host || (view.game.phones && mine.seats.length === 1);
  const wanted = page === "t" && !seatPass && seated && small.value && movable &&
    view.evening.phase !== "ended";
  useEffect(() => {
    if (!wanted) return;
    const [fresh, address] = [randomHex(16), location.hash];
    const link = `t/${code}/${fresh}/${nameInLink(view.seats[own].name)}`;
    // On a public server the address may be pasted into a chat, so it must not make anybody host.
    const pass = { player: own, seat_pass: fresh, with_host: !isPublic };
    const command = { type: "issue_pass", ...pass } as const;
    connection.ask({ command, who: view.seats[own].name }).then(
      (answer) => answer instanceof Refusal || location.hash !== address || go(link, true),
    );
  }, [wanted]);
  return linked >= 0 && !seated && !stale ? { player: linked, seatPass } : undefined;
}

/**
 * Asks before moving the seat, since the address may have been sent to a friend as an invitation.
 */
export function SeatQuestion({ player, seatPass }: SeatOffer) {
  const { code, view, act } = useTable();
  const { name } = view.seats[player];
  const dropPass = () => go(`t/${code}`, true);
  const take = useSingleTap(() => act({ type: "use_pass", seat_pass: seatPass }).then(dropPass));
  return (
    <section class="door seat-question paper stack">
      <PlayerFace seat={player} mood="happy" />
      <h2>{t("back.ask", { player: name })}</h2>
      <button type="button" class="primary big" onClick={take}>{t("back.yes")}</button>
      <button type="button" onClick={dropPass}>{t("back.no")}</button>
    </section>
  );
}
