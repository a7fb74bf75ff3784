import { useEffect, useState } from "preact/hooks";
import { site } from "../../core/backend/index.ts";
import { Refusal } from "../../core/backend/refusal.ts";
import { ConfirmButton, Dialog } from "../../core/controls/Dialog.tsx";
import { Switch } from "../../core/controls/fields.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { small } from "../../core/device.ts";
import { type Key, t } from "../../core/language/i18n.ts";
import { randomHex } from "../../core/random.ts";
import type { Mine, Request, View } from "../../wire.d.ts";
import { PlayerTag } from "../common/tags.tsx";
import { Invitation } from "../joining/Invitation.tsx";
import { SitForm } from "../joining/JoinForm.tsx";
import { AddBot } from "../lobby/AddBot.tsx";
import { useTable } from "../table/context.ts";

/** Shows a pass for the seat until it is used or replaced. */
function MoveSeat({ player, onClose }: { player: number; onClose: () => void }) {
  const { view, mine, step, connection, act } = useTable();
  const hosting = mine.host && mine.seats.includes(player);
  // The host's role moves by default only from a phone with one seat, which is that player's own.
  const [withHost, setWithHost] = useState(hosting && small.value && mine.seats.length === 1);
  const [seatPass, setSeatPass] = useState<string>();
  useEffect(() => {
    const fresh = randomHex(16);
    act({ type: "issue_pass", player, seat_pass: fresh, with_host: withHost }).then((issued) =>
      issued ? setSeatPass(fresh) : onClose()
    );
  }, [withHost]);
  useEffect(() => {
    if (!seatPass) return;
    let current = true;
    connection.ask({ command: { type: "use_pass", seat_pass: seatPass }, dry: true }).then(
      (answer) => current && answer instanceof Refusal && answer.code === "pass_spent" && onClose(),
    );
    return () => void (current = false);
  }, [seatPass, step]);
  const chooseHost = (on: boolean) => {
    setSeatPass(undefined);
    setWithHost(on);
  };
  return (
    <Dialog title={t("seat.move_title", { player: view.seats[player].name })} onClose={onClose}>
      {!site && <p>{t("seat.move_how")}</p>}
      {!site && hosting && (
        <Switch label={t("seat.move_host")} on={withHost} onChange={chooseHost} />
      )}
      {seatPass && <Invitation seatPass={seatPass} />}
    </Dialog>
  );
}

type Choice = [
  action: Mine["seat_actions"][number][number],
  label: Key,
  command: Request,
  question?: Key | false,
];

/** True if the seat has paid for anything in a race that is still taking bets. */
function hasPaid({ evening, betting: { book }, tournament }: View, seat: number): boolean {
  const entries = tournament && !tournament.rounds.length ? tournament.entries : [];
  const paid = [...book.receipts, ...book.schedine, ...entries.flatMap((entry) => entry.shares)];
  return evening.phase === "betting" && paid.some(({ player }) => player === seat);
}

function Seat({ player }: { player: number }) {
  const { view, mine, room, act } = useTable();
  const [moving, setMoving] = useState(false);
  const { name, bot, staying } = view.seats[player];
  // Each button is replaced by its opposite, which would take the second half of a double tap.
  const once = useSingleTap(act);
  const own = mine.seats.includes(player);
  const offered = mine.seat_actions[player] ?? [];
  const online = room?.online.includes(player);
  const state = !staying
    ? t("seat.away")
    : bot
    ? t(`bot.${bot}`)
    : t(own ? "seat.here" : online ? "seat.online" : "seat.offline");
  const choices: Choice[] = [
    ["bot_in", "seat.bot_in", { type: "set_bot", player, bot: "careful" }],
    ["bot_out", "seat.give_back", { type: "set_bot", player, bot: null }],
    ["take_seat", "seat.take", { type: "take_seat", player }, "seat.take_sure"],
    ["pass_host", "seat.make_host", { type: "pass_host", player }, "seat.make_host_sure"],
    ["leave", "seat.leave", { type: "leave", player }, hasPaid(view, player) && "seat.leave_sure"],
    ["come_back", "seat.back", { type: "come_back", player }],
    ["remove", "seat.remove", { type: "remove", player }, "seat.remove_sure"],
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
        {choices.filter(([action]) => offered.includes(action)).map(([, key, command, question]) =>
          question
            ? (
              <ConfirmButton
                key={key}
                label={t(key, { player: name })}
                question={t(question, { player: name })}
                onConfirm={() => act(command)}
              />
            )
            : <button key={key} type="button" onClick={() => once(command)}>{t(key)}</button>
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
