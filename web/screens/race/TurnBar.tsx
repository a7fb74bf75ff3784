// Who rolls for which horse, and everything that this device can do about it.
import { Die } from "../../art/Die.tsx";
import { Icon } from "../../art/Icon.tsx";
import { obstacleOf } from "../../art/Obstacle.tsx";
import { list, t } from "../../lib/i18n.ts";
import { range } from "../../lib/range.ts";
import { say } from "../../lib/phrases.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import { Faces, HorseTag, usePresent } from "../tags.tsx";
import { CorrectButton } from "./Correct.tsx";
import { DealButton } from "./Haggle.tsx";
import { RealDice } from "./RealDice.tsx";
import { RollButtons, StandIn, StartButton } from "./Roll.tsx";

function Headline() {
  const { view, action, spots } = useTable();
  const turn = view.turn!;
  if (view.evening.phase === "gate") {
    return (
      <div class="headline">
        <h2>{t("race.gate")}</h2>
        <p>{t("race.gate_hint")}</p>
      </div>
    );
  }
  const horse = action?.horse ?? turn.horse;
  const obstacle = obstacleOf(spots[horse].status);
  const thrown = action?.kind === "waiting" ? null : action;
  const seats = thrown ? (thrown.player === null ? [] : [thrown.player]) : turn.holders[horse];
  const who = list(namesOf(view, seats), "disjunction") ||
    t(thrown?.byHost ? "race.host" : "race.bank");
  const late = !action && turn.overdue &&
    turn.rollers.filter((seat) => !seats.includes(seat) && !view.seats[seat].bot);
  return (
    <div class="headline">
      <h2 aria-live="polite" aria-atomic="true">
        {action?.kind === "waiting"
          ? (
            <>
              <HorseTag horse={horse} /> <span class="verb">{t("race.waits")}</span>
            </>
          )
          : (
            <>
              <span class="clipped">{who}</span> <span class="verb">{t("race.rolls_for")}</span>
              {" "}
              <HorseTag horse={horse} />
            </>
          )}
      </h2>
      <p>
        {late && late.length > 0
          ? t("race.overdue", { names: list(namesOf(view, late), "disjunction") })
          : action?.kind === "waiting"
          ? obstacle && t(`obstacle.${obstacle.kind}`)
          : say(turn.outlook)}
      </p>
    </div>
  );
}

function Dice() {
  const { view, action } = useTable();
  const faces = action?.kind === "landed"
    ? action.roll.faces
    : range(view.turn!.dice).map(() => action?.kind === "air" ? "tumbling" as const : 0);
  return <div class="dice">{faces.map((face, at) => <Die key={at} face={face} />)}</div>;
}

function HandOver() {
  const { view, action, playing, act } = useTable();
  const turn = view.turn!;
  const player = turn.holders[turn.horse].find((seat) => playing.includes(seat));
  // People first: a phone has room for only a few faces before the row scrolls.
  const isBot = (seat: number) => Number(view.seats[seat].bot !== null);
  const others = usePresent().filter((seat) => seat !== player).sort((a, b) => isBot(a) - isBot(b));
  if (player === undefined || !others.length) return null;
  return (
    <div class="hand-over">
      <span>{t("race.hand_over")}</span>
      <Faces
        seats={others}
        disabled={Boolean(action)}
        label={(name) => t("race.hand_to", { player: name })}
        onPick={(to) => act({ type: "hand_over", player, to, turn: turn.number })}
      />
    </div>
  );
}

export function TurnBar() {
  const { view, playing, may, action, playback, act } = useTable();
  const turn = view.turn!;
  const racing = view.evening.phase === "racing";
  const digital = view.game.dice === "digital";
  const rollers = turn.rollers.filter((seat) => playing.includes(seat));
  return (
    <section class={`paper turn ${digital ? "" : "typed"}`} aria-label={t("race.turn")}>
      <Headline />
      {racing && digital && <Dice />}
      <div class="turn-extras">
        <DealButton />
        <CorrectButton />
        {may("run_rest") && turn.decided && (
          <button
            type="button"
            class="gold"
            onClick={() => act({ type: "run_rest" })}
          >
            <Icon name="skip" />
            {t("race.run_rest")}
          </button>
        )}
        {racing && <HandOver />}
        {racing && digital && playing.length > 0 && <StandIn rollers={rollers} />}
        {racing && digital && (
          <button
            type="button"
            class="bare skip"
            aria-label={t("race.skip")}
            title={t("race.skip")}
            disabled={!action}
            onClick={() => playback.skip()}
          >
            <Icon name="skip" />
          </button>
        )}
      </div>
      {!racing
        ? <StartButton />
        : digital
        ? <RollButtons rollers={rollers} />
        : <RealDice rollers={rollers} />}
    </section>
  );
}
