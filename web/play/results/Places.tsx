// These beats end the evening: the places, the winner and the awards.
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../core/controls/Icon.tsx";
import { list, t } from "../../core/language/i18n.ts";
import { Cup, Rosette } from "../../graphics/art/Trophies.tsx";
import type { Award } from "../../wire.d.ts";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { balance, crowding, playerList, seatsPlaced, worthOf } from "../table/figures.ts";
import { namesOf } from "../table/names.ts";
import { awardReason, type BeatProps } from "./moments.ts";
import { Standings } from "./Standings.tsx";

const AWARD_ICONS: Record<Award["name"], IconName> = {
  golden_hand: "hand",
  iettatore: "horn",
  comeback: "chart",
  dealer: "deal",
  best_ticket: "ticket",
  traitor: "spur",
};

type SpotlightProps = { seats: number[]; mood?: "happy" | "sad"; children?: ComponentChildren };

/** Shows large faces, with a card beneath. */
export function Spotlight({ seats, mood, children }: SpotlightProps) {
  return (
    <div class="spotlight">
      <div class={`portraits ${crowding(seats.length)}`}>
        {seats.map((seat) => <PlayerFace key={seat} seat={seat} mood={mood} />)}
      </div>
      {children}
    </div>
  );
}

/** Shows the players who share a place. The evening's winners get the cup. */
export function Placed({ seats }: { seats: number[] }) {
  const { view } = useTable();
  const place = view.purse.places[seats[0]];
  const [worth, debt] = [worthOf(view, seats[0]), view.purse.debts[seats[0]]];
  return (
    <Spotlight seats={seats} mood={place <= 3 ? "happy" : undefined}>
      {place === 1 && view.evening.phase === "ended" ? <Cup /> : <Rosette place={place} />}
      <p class={`card ${place === 1 ? "happy" : ""}`}>
        <strong class="clipped">{playerList(view, seats)}</strong>
        <b>{t("ceremony.chips", { chips: balance(worth), n: Math.abs(worth) })}</b>
        {seats.length === 1 && debt > 0 && (
          <small>{t("final.debt", { chips: worth + debt, debt })}</small>
        )}
      </p>
    </Spotlight>
  );
}

/** Returns the best place that the evening's last ceremony has revealed so far. */
export function usePlacesTold({ moment }: BeatProps): number {
  const { view, ceremony } = useTable();
  const told = ceremony!.beats.slice(0, ceremony!.at + Math.min(1, moment));
  return Math.min(...told.map(({ kind, item }) => kind === "place" ? view.purse.places[item!] : 1));
}

export function PlaceBeat(props: BeatProps) {
  const { view } = useTable();
  const told = usePlacesTold(props);
  return (
    <div class="side-by-side">
      {props.moment ? <Placed seats={seatsPlaced(view, told)} /> : <b class="unknown">?</b>}
      <Standings from={told} />
    </div>
  );
}

/** Shows the remaining players in seat order during a drum roll, and then the winner. */
export function WinnerBeat({ beat, moment }: BeatProps) {
  const { view } = useTable();
  const told = usePlacesTold({ beat, moment: 0 });
  const left = view.purse.places.flatMap((place, seat) => place < told ? seat : []);
  if (!moment) {
    return (
      <div class="finalists">
        <Spotlight seats={left}>
          {left.length > 1 && left.length <= 4 && (
            <p class="card">
              <strong class="clipped">{list(namesOf(view, left), "disjunction")}?</strong>
            </p>
          )}
        </Spotlight>
      </div>
    );
  }
  const beaten = left.filter((seat) => view.purse.places[seat] > 1);
  return (
    <div class="winners">
      <Placed seats={seatsPlaced(view, 1)} />
      {beaten.length > 0 && <Placed seats={beaten} />}
    </div>
  );
}

/** Shows the first `shown` awards. The others are blank, but keep their space. */
export function Awards({ awards, shown = Infinity }: { awards: Award[]; shown?: number }) {
  const { view } = useTable();
  return (
    <ul class="awards">
      {awards.map((award, at) =>
        at >= shown
          ? (
            <li key={at} class="card untold">
              <b class="unknown">?</b>
            </li>
          )
          : (
            <li key={award.name} class="card">
              <Icon name={AWARD_ICONS[award.name]} />
              <b>{t(`award.${award.name}`)}</b>
              <span class={`portraits ${crowding(award.players.length)}`}>
                {award.players.map((seat) => <PlayerFace key={seat} seat={seat} mood="happy" />)}
              </span>
              <strong class="clipped">{playerList(view, award.players)}</strong>
              <small>{awardReason(award)}</small>
            </li>
          )
      )}
    </ul>
  );
}
