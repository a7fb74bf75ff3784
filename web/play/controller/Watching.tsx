// Between its throws a phone shows whose turn it is, how its horses are placed, and the cheers.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { Hint } from "../../core/controls/Hint.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { list, ordinal, signed, t } from "../../core/language/i18n.ts";
import { sum } from "../../core/range.ts";
import { Chip } from "../../graphics/art/Chip.tsx";
import { Die } from "../../graphics/art/Die.tsx";
import { Face } from "../../graphics/art/Face.tsx";
import { Obstacle, obstacleOf } from "../../graphics/art/Obstacle.tsx";
import { Owl } from "../../graphics/art/Owl.tsx";
import { OBSTACLES } from "../../rule_tables.ts";
import { HorseTag, PlayerFace } from "../common/tags.tsx";
import { isTicketTime } from "../table/tickets.ts";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";
import { useTurn, vibrate } from "./turn.ts";

const LEADERS = 3;

/** Returns every horse, best placed first, with what this device's seats or guest have staked. */
function useField() {
  const { view, mine, slip, stakes } = useTable();
  const { finished, order, lamed } = view.race!;
  const receipts = view.betting.book.receipts.map((receipt, at) => ({
    ...receipt,
    pays: stakes?.pays[at] ?? 0,
  }));
  const tickets = view.betting.book.tickets.map((ticket) => ({
    ...ticket,
    stake: view.game.house.ticket_price,
    pays: ticket.horse === (finished[0] ?? order[0]) ? ticket.pays : 0,
  }));
  return [...finished, ...order, ...lamed].map((horse, at) => {
    const all = [...receipts, ...tickets].filter((receipt) => receipt.horse === horse);
    const own = slip
      ? slip.bets.filter((bet) => bet.horse === horse).map(({ stake, returns }) => ({
        stake,
        pays: lamed.includes(horse) ? 0 : returns[at] ?? 0,
      }))
      : all.filter(({ player }) => mine.seats.includes(player));
    return {
      horse,
      place: lamed.includes(horse) ? null : at + 1,
      running: order.includes(horse),
      shared: !slip && own.length > 0 && new Set(all.map(({ player }) => player)).size > 1,
      stake: sum(own.map(({ stake }) => stake)),
      pays: sum(own.map(({ pays }) => pays)),
    };
  });
}

/** Says in words when this device throws next. It returns null if the device holds no dice. */
function useNextThrow(): string | null {
  const table = useTable();
  const { view, playing, spots } = table;
  const { turn, horse: up, rollers } = useTurn();
  const { order, to_move } = view.race!;
  const isOwn = (horse: number) => turn.holders[horse].some((seat) => playing.includes(seat));
  const n = to_move
    .filter((horse) => horse !== up && !obstacleOf(spots[horse].status)?.loses_turn)
    .findIndex(isOwn);
  if (rollers.length) return null;
  if (isTicketTime(table) && isOwn(up)) return t("watch.next");
  if (n >= 0) return t(n ? "watch.soon" : "watch.next", { n });
  return order.some((horse) => horse !== up && isOwn(horse)) ? t("watch.next_round") : null;
}

/** Shows whose throw it is. On a race night that is `guest`. */
export function WhoIsUp({ guest }: { guest?: { name: string; face: number } }) {
  const { view, playing, action, hurried } = useTable();
  const { turn, horse } = useTurn();
  const next = useNextThrow();
  const { paused } = view.evening.settings;
  if (paused || hurried) {
    return <h2 class="who-is-up">{t(paused ? "watch.paused" : "watch.hurried")}</h2>;
  }
  const thrown = action?.kind === "waiting" ? null : action;
  const seats = thrown ? (thrown.player === null ? [] : [thrown.player]) : turn.holders[horse];
  const who = guest?.name || list(namesOf(view, seats), "disjunction") ||
    t(thrown?.byHost ? "race.host" : "race.bank");
  const waits = action?.kind === "waiting";
  const own = playing.length === 1 && seats.length === 1 && seats[0] === playing[0];
  const throws = own ? t("watch.you_roll") : `${who} ${t("race.rolls_for")}`;
  return (
    <div class="who-is-up">
      {guest && !waits
        ? <Face face={guest.face} />
        : seats.length > 0 && !waits
        ? <PlayerFace seat={seats[0]} />
        : <Icon name="bank" />}
      <h2 aria-live="polite" aria-atomic="true">
        <small class="clipped">{waits ? t("race.waits") : throws}</small>
        <HorseTag horse={horse} />
      </h2>
      {action?.kind === "landed" &&
        action.roll.faces.map((face, at) => (
          <Die key={at} face={face} dropped={at === action.roll.dropped} />
        ))}
      <p>{next}</p>
    </div>
  );
}

/** Shows hints about this device's horses: on sharing one, and on each kind of obstacle. */
export function HorseHints() {
  const { view, spots } = useTable();
  const own = useField().filter(({ stake }) => stake);
  return (
    <>
      {OBSTACLES.map(({ kind, status }) => {
        const caught = own.find(({ horse }) => spots[horse].status === status);
        const text = caught && t("watch.obstacle", {
          horse: view.evening.horses[caught.horse],
          status: t(`obstacle.${kind}.status`),
          does: t(`obstacle.${kind}.does`),
        });
        return text && <Hint key={kind} topic={kind} text={text} brief />;
      })}
      <Hint topic="sharing" brief when={own.some(({ shared }) => shared)} />
    </>
  );
}

/** Shows this device's horses or, if it has none left in the race, the leaders. */
export function OwnHorses() {
  const { mine, slip, spots } = useTable();
  const { racing } = useTurn();
  const field = useField();
  const own = field.filter(({ stake }) => stake);
  const alive = own.some(({ place }) => place);
  return (
    <div class="own-horses paper">
      <h3>
        {t(alive ? "watch.yours" : racing ? "watch.leaders" : "race.gate")}
        {alive && racing && <small>{t("watch.if_now")}</small>}
      </h3>
      <ul>
        {(alive ? own : field.slice(0, LEADERS)).map(({ horse, place, stake, pays }) => {
          const obstacle = obstacleOf(spots[horse].status);
          return (
            <li key={horse}>
              {racing && <b class="own-place">{place ? ordinal(place) : "–"}</b>}
              <span class="own-name">
                <HorseTag horse={horse} />
                {obstacle
                  ? (
                    <small>
                      <Obstacle kind={obstacle.kind} /> {t(`obstacle.${obstacle.kind}.status`)}
                    </small>
                  )
                  : stake > 0 && <small>{t("watch.staked", { n: stake })}</small>}
              </span>
              {alive && racing && (
                <b class={pays > stake ? "own-pays gain" : "own-pays"}>
                  {signed(pays - stake)}
                  <Chip />
                </b>
              )}
            </li>
          );
        })}
      </ul>
      {!alive && (slip || mine.seats.length > 0) && (
        <p>{t(own.length ? "watch.all_out" : "watch.no_bet")}</p>
      )}
    </div>
  );
}

/**
 * Forza! cheers the horse with one's largest stake, or else the last. Gufa! jeers the main rival.
 */
export function Cheers({ hinted }: { hinted: boolean }) {
  const { view, playing: [player], slip, stakes, connection } = useTable();
  const { horse: up } = useTurn();
  const [cooling, setCooling] = useState(false);
  const { pace, settings } = view.evening;
  useEffect(() => cooling ? clock.after(pace.cheer, () => setCooling(false)) : undefined, [
    cooling,
  ]);
  const running = useField().filter(({ running }) => running);
  const [best] = running.filter(({ stake }) => stake).sort((a, b) => b.stake - a.stake);
  const rivals = running.filter(({ horse, stake }) =>
    !stake || (horse !== best.horse && stakes?.owls[horse].includes(player))
  );
  const threat = rivals.find(({ horse, place }) => horse === up && place! < (best?.place ?? 0));
  const aims = [["forza", best ?? rivals.at(-1)], ["gufa", threat ?? rivals.at(0)]] as const;
  if ((player === undefined && !slip) || !settings.cheers) return null;
  const cheer = (kind: "forza" | "gufa", horse: number) => {
    if (cooling) return;
    setCooling(true);
    vibrate([30]);
    connection.tell(
      slip ? { type: "guest_cheer", horse, kind } : { type: "cheer", player, horse, kind },
    );
  };
  return (
    <>
      <Hint topic="cheers" when={hinted} brief />
      <div class="cheer-buttons" style={{ "--cooling": `${pace.cheer}s` }}>
        {aims.map(([kind, aim]) =>
          aim && (
            <button
              key={kind}
              type="button"
              data-cheer={kind}
              aria-disabled={cooling}
              onClick={() => cheer(kind, aim.horse)}
            >
              <b>{kind === "gufa" && <Owl />}{t(`cheer.${kind}`)}</b>
              <HorseTag horse={aim.horse} />
            </button>
          )
        )}
      </div>
    </>
  );
}
