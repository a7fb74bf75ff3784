import { useEffect, useState } from "preact/hooks";
import { site } from "../../backend/index.ts";
import { randomHex } from "../../lib/random.ts";
import { type Key, t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { ConfirmButton, Dialog } from "../../ui/Dialog.tsx";
import type { Mine, Request } from "../../wire.d.ts";
import { SitForm } from "../JoinForm.tsx";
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
      {!site && <p>{t("seat.move_how")}</p>}
      {seatPass && <Invitation seatPass={seatPass} />}
    </Dialog>
  );
}

function Seat({ player }: { player: number }) {
  const { view, mine, room, act } = useTable();
  const [moving, setMoving] = useState(false);
  const { name, bot, staying } = view.seats[player];
  const own = mine.seats.includes(player);
  const offered = mine.seat_actions[player] ?? [];
  const online = room?.online.includes(player);
  const state = !staying
    ? t("seat.away")
    : bot
    ? t(`bot.${bot}`)
    : t(own ? "seat.here" : online ? "seat.online" : "seat.offline");
  const buttons: [Mine["seat_actions"][number][number], Key, Request][] = [
    ["bot_in", "seat.bot_in", { type: "set_bot", player, bot: "careful" }],
    ["bot_out", "seat.give_back", { type: "set_bot", player, bot: null }],
    ["take_seat", "seat.take", { type: "take_seat", player }],
    ["pass_host", "seat.make_host", { type: "pass_host", player }],
    ["leave", "seat.leave", { type: "leave", player }],
    ["come_back", "seat.back", { type: "come_back", player }],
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
  if (!offered.length) return <p class="seat">{heading}</p>;
  return (
    <details>
      <summary>
        <span class="seat">{heading}</span>
      </summary>
      <div class="menu-grid">
        <button type="button" onClick={() => setMoving(true)}>{t("seat.move")}</button>
        {buttons.map(([action, key, command]) =>
          offered.includes(action) && (
            <button key={key} type="button" onClick={() => act(command)}>{t(key)}</button>
          )
        )}
        {offered.includes("remove") && (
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
  const { view, may } = useTable();
  return (
    <>
      <div>{view.seats.map(({ name }, player) => <Seat key={name} player={player} />)}</div>
      {may("sit") && <SitForm />}
      {may("add_bot") && <AddBot />}
    </>
  );
}
