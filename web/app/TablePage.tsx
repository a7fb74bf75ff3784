import { useEffect, useRef } from "preact/hooks";
import { site } from "../core/backend/index.ts";
import { Page } from "../core/controls/Page.tsx";
import { useSettling } from "../core/controls/settle.ts";
import { rememberTable, small } from "../core/device.ts";
import { t } from "../core/language/i18n.ts";
import { say } from "../core/language/phrases.ts";
import { go } from "../core/route.ts";
import { DeskScreen, isDesk } from "../guests/organiser/doors.tsx";
import { Guest, GuestDoor, GuestStrip, NightScreen } from "../guests/parts.ts";
import { Claims } from "../play/club/Claims.tsx";
import { InClub } from "../play/club/context.tsx";
import { Banners } from "../play/joining/Banners.tsx";
import { ClosedDoor } from "../play/joining/ClosedDoor.tsx";
import { BigScreenQuestion } from "../play/joining/BigScreen.tsx";
import { JoinForm } from "../play/joining/JoinForm.tsx";
import { AwaitingControls } from "../play/joining/Knock.tsx";
import { SeatQuestion, useSeatLink } from "../play/joining/SeatLink.tsx";
import { Unreachable } from "../play/joining/Trouble.tsx";
import { Lobby } from "../play/lobby/Lobby.tsx";
import { useLook } from "../play/table/asking.ts";
import { TableContext, tableOf, useOpenTable, useTable } from "../play/table/context.ts";
import { cameAsGuest, linkedPass } from "../play/table/guestAddress.ts";
import { keepAwake } from "../play/television/awake.ts";
import { television } from "../play/television/television.ts";
import { useLostSeats, useOwner, useRematch, useWatching } from "./arriving.ts";
import { Playing, useFetchAhead } from "./parts.tsx";
import { TopBar } from "./TopBar.tsx";

const READ_ALOUD = 4;

function Screen() {
  const table = useTable();
  const { evening, game } = table.view;
  if (isDesk(table)) return <DeskScreen />;
  if (table.slip) return <Guest />;
  if (game.night) return <NightScreen />;
  return evening.phase === "gathering" ? <Lobby /> : <Playing />;
}

function AtTable({ seatPass }: { seatPass?: string }) {
  const table = useTable();
  const { code, view, mine, log, slip, guestTotals, ceremony, act, connection } = table;
  const [watching, setWatching] = useWatching();
  const offer = useSeatLink();
  const main = useRef<HTMLElement>(null);
  const { phase } = view.evening;
  const settling = useSettling(phase);
  const over = phase === "ended";
  useRematch(watching);
  useLostSeats();
  useOwner();
  useEffect(() => over ? undefined : keepAwake(), [over]);
  // A tablet that only plays its own seat does not count as the room's big screen.
  useLook("big_screen", !small.value && (mine.host || (watching && !mine.seats.length)));
  useEffect(() => rememberTable(code), []);
  useEffect(() => {
    if (seatPass) act({ type: "use_pass", seat_pass: seatPass }).then(() => go(`t/${code}`, true));
  }, [seatPass]);
  // The control that had the focus has just gone, so give the keyboard somewhere to start from.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    main.current?.scrollTo(0, 0);
  }, [phase]);
  const outside = !(mine.host || mine.seats.length || slip || watching || seatPass || over);
  const arrivingGuest = !(slip || mine.seats.length || over) &&
    (cameAsGuest() || (outside && view.game.night));
  // Somebody who has yet to sit down in the lobby downloads nothing that could slow that down.
  useFetchAhead(!(slip || arrivingGuest || (outside && phase === "gathering")), phase);
  // A ceremony needs the whole screen, and a race night's screens already show the guests.
  const strip = Boolean(guestTotals?.guests) &&
    !(view.game.night || small.value || slip || ceremony);
  return (
    <div class="table" data-phase={phase}>
      <TopBar
        onSit={watching && !mine.host && !television.value ? () => setWatching(false) : undefined}
      />
      <Banners />
      <Claims />
      {connection.unreachable.value && !site && (
        <p class="banner" role="alert">{t("unreachable.still")}</p>
      )}
      <main ref={main} class={settling} tabIndex={-1}>
        {mine.knock?.for_host && !mine.knock.refused
          ? <AwaitingControls number={mine.knock.number} />
          : offer
          ? <SeatQuestion {...offer} />
          : arrivingGuest || linkedPass()
          ? <GuestDoor onWatch={() => setWatching(true)} />
          : outside
          ? <JoinForm onWatch={() => setWatching(true)} />
          : <Screen />}
      </main>
      {!(offer || arrivingGuest || outside || isDesk(table)) && <BigScreenQuestion />}
      {strip && <GuestStrip />}
      <div class="unseen" role="log" aria-live="polite">
        {log.slice(-READ_ALOUD).map(({ id, phrase }) => <p key={id}>{say(phrase)}</p>)}
      </div>
    </div>
  );
}

export function TablePage({ code, seatPass }: { code: string; seatPass?: string }) {
  const table = useOpenTable(code);
  const scene = table.playback.scene.value;
  const refusal = table.connection.refusal.value;
  if (scene && !refusal) {
    return (
      <TableContext.Provider value={tableOf(scene, table)}>
        <InClub>
          <AtTable seatPass={seatPass} />
        </InClub>
      </TableContext.Provider>
    );
  }
  if (table.connection.unreachable.value && !site) {
    return (
      <Page title="Galoppo">
        <Unreachable />
      </Page>
    );
  }
  return (
    <Page title="Galoppo">
      {refusal
        ? <ClosedDoor code={code} refusal={refusal} tryAgain={() => table.connection.check()} />
        : <p class="paper row" role="status">{t("table.connecting")}</p>}
    </Page>
  );
}
