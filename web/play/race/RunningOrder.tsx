import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { showChances } from "../../core/device.ts";
import { list, percent, t } from "../../core/language/i18n.ts";
import { sum } from "../../core/range.ts";
import { Obstacle, obstacleOf } from "../../graphics/art/Obstacle.tsx";
import type { Board, Race, View } from "../../wire.d.ts";
import { HorseTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";

const PODIUM = 3;

export function standingOrder({ finished, order, lamed }: Race): number[] {
  return [...finished, ...order, ...[...lamed].reverse()];
}

/** Returns the lap that the leader is on. */
export function lapOf(race: Race, { squares }: Board): number {
  const furthest = Math.max(0, ...race.order.map((horse) => race.runners[horse].distance));
  return race.finished.length ? race.laps : Math.floor(furthest / squares) + 1;
}

function useChances() {
  const { odds } = useTable();
  return showChances.value ? odds : null;
}

function diceHolder(view: View, horse: number): string {
  const holders = namesOf(view, view.turn?.holders[horse] ?? []);
  const [clause] = view.deals.clauses.filter((clause) => clause.horse === horse);
  const name = holders.length ? list(holders, "disjunction") : t("race.bank");
  return clause?.rolls ? `${name} ×${clause.rolls}` : name;
}

function Row({ horse, place }: { horse: number; place: number }) {
  const { view, action } = useTable();
  const odds = useChances();
  const { status } = view.race!.runners[horse];
  const obstacle = obstacleOf(status);
  const out = status === "finished" || status === "lamed";
  const up = view.evening.phase === "racing" && horse === (action?.horse ?? view.turn?.horse);
  const dealt = view.deals.clauses.some((clause) => clause.horse === horse);
  const home = view.race!.finished.length;
  const chances = !out && home < PODIUM && odds?.horses[horse];
  const placed = chances ? chances.first + chances.second + chances.third : 0;
  // Once the winner has finished, the chance shown is that of the places which still pay.
  const chance = chances && !home ? chances.first : placed;
  return (
    <li class={`${status} ${up ? "up" : ""}`} aria-current={up || undefined}>
      <span class="place">{status === "lamed" ? "–" : place}</span>
      <strong>
        <HorseTag horse={horse} />
      </strong>
      <span class="state">
        {status === "finished" && <Icon name="check" />}
        {obstacle && <Obstacle kind={obstacle.kind} />}
        {status !== "running" && (
          <span class={out ? "" : "unseen"}>
            {t(obstacle ? `obstacle.${obstacle.kind}.status` : "status.finished")}
          </span>
        )}
      </span>
      {!out && !view.game.night && (
        <small class="holder">
          <Icon name={dealt ? "deal" : "dice"} />
          <span class="clipped">{diceHolder(view, horse)}</span>
        </small>
      )}
      {chances && (
        <span
          class="chance"
          style={{ "--chance": chance }}
          title={t("race.chances", {
            podium: percent(placed),
            lamed: percent(chances.lamed),
          })}
        >
          {percent(chance)}
        </span>
      )}
    </li>
  );
}

function Worth() {
  const { view, playing } = useTable();
  const odds = useChances();
  const staked = (seat: number) =>
    sum(
      view.betting.book.receipts.filter((slip) => slip.player === seat).map((slip) => slip.stake),
    );
  const backers = playing.filter(staked);
  if (!odds || !backers.length) return null;
  const [own] = backers;
  const each = backers.map((seat) => `${view.seats[seat].name} ${odds.worth[seat]}`);
  return (
    <p class="worth">
      {playing.length === 1
        ? t("race.worth", { staked: staked(own), now: odds.worth[own], n: staked(own) })
        : t("race.worth_all", { each: each.join(" · ") })}
    </p>
  );
}

export function RunningOrder() {
  const { view } = useTable();
  const odds = useChances();
  const race = view.race!;
  const rows = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (showChances.peek()) {
      rows.current?.querySelector(".up")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }, [view.turn?.horse]);
  return (
    <section class="paper order">
      <header>
        <h2>{t("race.lap", { n: lapOf(race, view.game.course.board), of: race.laps })}</h2>
        {odds && race.finished.length < PODIUM && (
          <small>
            {t(race.finished.length ? "race.to_place" : "race.to_win")}
            {view.game.house.spurs && `, ${t("race.no_more_spurs")}`}
          </small>
        )}
      </header>
      <ol
        ref={rows}
        aria-label={t("race.order")}
        tabIndex={showChances.value ? 0 : -1}
      >
        {standingOrder(race).map((horse, at) => <Row key={horse} horse={horse} place={at + 1} />)}
      </ol>
      <Worth />
    </section>
  );
}
