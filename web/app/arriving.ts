// These hooks find a device's place at a table, and keep it as the table changes.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { notify } from "../core/controls/Notices.tsx";
import { isPublic, remembered, small } from "../core/device.ts";
import { owner, t } from "../core/language/i18n.ts";
import { go } from "../core/route.ts";
import { answeredAt } from "../play/table/bigScreen.ts";
import { useTable } from "../play/table/context.ts";
import { cameAsGuest, guestAddress } from "../play/table/guestAddress.ts";
import { television } from "../play/television/television.ts";

/**
 * The code of a table that is watched without a seat is kept, so a reload does not ask for a name.
 */
const watched = remembered("watched", "");

/**
 * A large screen with no seat watches if it is or was the host. At home it also watches if the room
 * has no other. On a public server it is more likely a distant player's, and is offered a seat.
 */
export function useWatching(): [boolean, (on: boolean) => void] {
  const { code, view, mine, room, slip } = useTable();
  const [watching, setWatching] = useState(watched.peek() === code);
  const watch = (on: boolean) => {
    if (on || watched.peek() === code) watched.value = on ? code : "";
    setWatching(on);
  };
  const seated = mine.seats.length + mine.removed.length > 0 || slip !== null;
  const free = !small.value && !seated;
  useEffect(() => void (seated && watch(false)), [seated]);
  useEffect(() => void (free && mine.host && watch(true)), [free, mine.host]);
  useEffect(() => {
    if (isPublic) return;
    if (free && view.game.phones && room?.big_screens === 0 && !cameAsGuest()) watch(true);
  }, [room === null]);
  return [watching || television.value, watch];
}

/** Follows the table to its rematch, but not when looking back at a game that had one long ago. */
export function useRematch(watching: boolean): void {
  const { code, view: { evening: { rematch } }, slip } = useTable();
  const first = useRef(rematch);
  useEffect(() => {
    if (!rematch || rematch === first.current) return;
    if (watching) watched.value = rematch;
    if (answeredAt.peek() === code) answeredAt.value = rematch;
    go(
      slip ? guestAddress(rematch, slip.line.team) : `${television.value ? "tv" : "t"}/${rematch}`,
    );
  }, [rematch]);
}

/** Makes a phone that holds one seat speak to that player as "you". */
export function useOwner(): void {
  const { view, mine } = useTable();
  const name = small.value && mine.seats.length === 1 ? view.seats[mine.seats[0]]?.name : null;
  useLayoutEffect(() => {
    owner.value = name ?? null;
    return () => void (owner.value = null);
  }, [name]);
}

/** Tells the user when this device loses a seat. */
export function useLostSeats(): void {
  const { view, mine } = useTable();
  // Names are read only when `mine` changes, because the view renumbers seats a moment before that.
  const names = useMemo(() => mine.seats.map((seat) => view.seats[seat]?.name), [mine]);
  const had = useRef(names);
  useEffect(() => {
    const player = had.current.find((name) => name && !names.includes(name));
    const alone = small.value && had.current.length === 1;
    had.current = names;
    // If a removal leaves the device with no seat, the joining form explains it instead.
    if (!player || (mine.removed.length && !names.length && !mine.host)) return;
    const staying = view.seats.some((seat) => seat.name === player && seat.staying);
    const key = staying ? "seat.lost" : "seat.gone";
    notify(t(alone ? `you.${key}` : key, { player }));
  }, [names]);
}
