// The host's device lies beside a real board. It says where to put each pawn, and takes the dice.
import { Icon } from "../../../core/controls/Icon.tsx";
import { showChances } from "../../../core/device.ts";
import { list, t } from "../../../core/language/i18n.ts";
import { say } from "../../../core/language/phrases.ts";
import { Obstacle, obstacleOf } from "../../../graphics/art/Obstacle.tsx";
import { Silk } from "../../../graphics/art/silks.tsx";
import { where } from "../../../graphics/board/landmarks.ts";
import { Plan } from "../../../graphics/board/Plan.tsx";
import { HorseTag } from "../../common/tags.tsx";
import { GateStatus } from "../../controller/Gate.tsx";
import { Offer, useFeaturedOffer, useOffers } from "../../controller/Offers.tsx";
import { Shout, ShoutAnswer, useShouters } from "../../controller/Passing.tsx";
import { RealDice } from "../../controller/RealDice.tsx";
import { DealsInForce } from "../../controller/Terms.tsx";
import { Tools } from "../../controller/Tools.tsx";
import { useFocusFrame, useTurn } from "../../controller/turn.ts";
import { SpurChoices } from "../../palio/SpurChoices.tsx";
import { useLook } from "../../table/asking.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import { RunningOrder, standingOrder } from "../RunningOrder.tsx";
import { AppDice } from "./AppDice.tsx";
import { lastMove, MoveCard } from "./MoveCard.tsx";

/** Shows the diagram with the pawns on it, and the horses in their order. */
function Field() {
  const table = useTable();
  const { spots, view: { game, race, evening } } = table;
  const { squares } = game.course.board;
  const move = lastMove(table);
  const placed = spots.map((spot, horse) => horse === move?.horse ? move : spot);
  const pawns = placed.flatMap(({ distance, status }, horse) =>
    distance && status !== "finished" ? [{ horse, square: distance % squares }] : []
  );
  return (
    <div class="banker-field">
      <Plan game={game} pawns={pawns} moved={move?.horse} />
      <ol aria-label={t("race.order")} tabIndex={0}>
        {standingOrder(race!).map((horse) => {
          const { distance, status } = spots[horse];
          const kind = obstacleOf(status)?.kind;
          return (
            <li key={horse} class={status}>
              <Silk horse={horse} />
              <b class="clipped">{evening.horses[horse]}</b>
              <span class="unseen">
                {status === "finished" ? t("status.finished") : say(where(game, distance))}
                {kind && `, ${t(`obstacle.${kind}.status`)}`}
              </span>
              {status === "finished" && <Icon name="check" />}
              {kind && <Obstacle kind={kind} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** Says who throws next, and for which horse. It is empty while a pawn is being moved. */
function NextUp() {
  const { view, action, hurried } = useTable();
  const { turn, horse } = useTurn();
  const holders = namesOf(view, turn.holders[horse]);
  const player = holders.length ? list(holders, "disjunction") : t("race.bank");
  const waits = action?.kind === "waiting";
  if (hurried) return <p class="next-up">{t("show.rest")}</p>;
  return (
    <p class="next-up">
      {action?.kind !== "landed" && (
        <>
          <strong>
            {!waits && <span class="clipped">{t("move.next", { player })}</span>}
            <HorseTag horse={horse} />
          </strong>
          <small class="clipped">{waits ? t("move.waits") : say(turn.outlook)}</small>
        </>
      )}
    </p>
  );
}

export function BankerScreen() {
  const { view, playing } = useTable();
  const { racing, types, rollers } = useTurn();
  const { asked, own, others } = useOffers();
  const [offer, ...more] = [...asked, ...own, ...others];
  const featured = useFeaturedOffer();
  const shouters = useShouters();
  // The caller needs the odds to know the favourite.
  useLook("odds", true);
  // People who share this device can ask each other for the dice aloud.
  const shout = playing.length === 1 && shouters.length > 0 && <Shout seats={shouters} />;
  return (
    <section class="banker-screen" aria-label={t("race.turn")} {...useFocusFrame()}>
      <MoveCard />
      <div class="banker-board">
        {showChances.value ? <RunningOrder /> : <Field />}
        <div class="banker-cards">
          <ShoutAnswer />
          {offer
            ? <Offer key={offer.number} offer={offer} more={more.length} />
            : shout || featured || (!racing && <DealsInForce />)}
        </div>
      </div>
      <div class={racing ? "banker-dice" : "banker-dice at-the-gate"}>
        {racing ? <NextUp /> : <GateStatus />}
        <Tools tickets={racing} />
        {racing && view.spurs && playing.length > 0 && <SpurChoices open={rollers.length > 0} />}
        {racing && (types ? <RealDice /> : <AppDice />)}
      </div>
    </section>
  );
}
