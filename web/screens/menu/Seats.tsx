import { useEffect, useState } from "preact/hooks";
import { randomHex } from "../../lib/device.ts";
import { type Key, t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { ConfirmButton, Dialog } from "../../ui/Dialog.tsx";
import type { Request } from "../../wire.d.ts";
import { SitForm } from "../Door.tsx";
import { Invitation } from "../Invitation.tsx";
import { AddBot } from "../Lobby.tsx";
import { PlayerTag } from "../tags.tsx";

function MoveSeat({ player, onClose }: { player: number; onClose: () => void }) {
  const { view, act } = useTable();
  const [seatPass, setSeatPass] = useState<string>();
  useEffect(() => {
    const fresh = randomHex(16);
    act({ type: "issue_pass", player, seat_pass: fresh }).then((issued) =>
      issued ? setSeatPass(fresh) : onClose()
    );
  }, []);
  return (
    <Dialog title={t("seat.move_title", { player: view.seats[player].name })} onClose={onClose}>
      <p>{t("seat.move_how")}</p>
      {seatPass && <Invitation seatPass={seatPass} />}
    </Dialog>
  );
}

function Seat({ player }: { player: number }) {
  const { view, mine, room, act } = useTable();
  const [moving, setMoving] = useState(false);
  const { name, bot, staying, standing_in, with_host } = view.seats[player];
  const own = mine.seats.includes(player);
  const ours = own || mine.host;
  const between = view.evening.phase !== "gate" && view.evening.phase !== "racing";
  const online = room?.online.includes(player);
  const state = !staying
    ? t("seat.away")
    : bot
    ? t(`bot.${bot}`)
    : t(own ? "seat.here" : online ? "seat.online" : "seat.offline");
  const actions: [when: unknown, Key, Request][] = [
    [ours && !bot && staying, "seat.bot_in", { type: "set_bot", player, bot: "careful" }],
    [ours && standing_in, "seat.give_back", { type: "set_bot", player, bot: null }],
    [mine.host && !own, "seat.take", { type: "take_seat", player }],
    [mine.host && !with_host && !bot, "seat.make_host", { type: "pass_host", player }],
    [own && staying && !bot && between, "seat.leave", { type: "leave", player }],
    [ours && !staying, "seat.back", { type: "come_back", player }],
  ];
  const heading = (
    <>
      <PlayerTag seat={player} />
      <small>
        {state}
        {player === view.seats.findIndex((seat) => seat.with_host) && ` · ${t("host.title")}`}
      </small>
    </>
  );
  if (!ours) return <p class="seat">{heading}</p>;
  return (
    <details>
      <summary>
        <span class="seat">{heading}</span>
      </summary>
      <div class="menu-grid">
        <button type="button" onClick={() => setMoving(true)}>{t("seat.move")}</button>
        {actions.map(([when, key, command]) =>
          Boolean(when) && (
            <button key={key} type="button" onClick={() => act(command)}>{t(key)}</button>
          )
        )}
        {mine.host && staying && (
          <ConfirmButton
            label={t("seat.remove", { player: name })}
            question={t("seat.remove_sure")}
            onConfirm={() => act({ type: "remove", player })}
          />
        )}
      </div>
      {moving && <MoveSeat player={player} onClose={() => setMoving(false)} />}
    </details>
  );
}

export function Seats() {
  const { view, mine } = useTable();
  return (
    <>
      <div>{view.seats.map(({ name }, player) => <Seat key={name} player={player} />)}</div>
      {view.evening.phase !== "ended" && <SitForm />}
      {view.evening.phase !== "ended" && mine.host && <AddBot />}
    </>
  );
}
