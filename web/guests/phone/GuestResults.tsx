// This shows a guest's part in each beat of a ceremony, and reveals nothing before the big screen.
import { useEffect } from "preact/hooks";
import { signed, t } from "../../core/language/i18n.ts";
import { Confetti, Cup, Rosette } from "../../graphics/art/Trophies.tsx";
import { vibrate } from "../../play/controller/turn.ts";
import { Backdrop } from "../../play/results/Backdrop.tsx";
import { Ceremony, Ribbon, type RunningProps, useMoments } from "../../play/results/Ceremony.tsx";
import { type BeatProps, momentsOf } from "../../play/results/moments.ts";
import { backedHorses, type Part, verdict } from "../../play/results/OwnPart.tsx";
import { Podium } from "../../play/results/Podium.tsx";
import { Recap } from "../../play/results/Recap.tsx";
import { type Table, useTable } from "../../play/table/context.ts";
import { moodOf, raceHeadline } from "../../play/table/figures.ts";
import { guestAddress } from "../../play/table/guestAddress.ts";
import { useResultsWithheld } from "../../play/table/withheld.ts";
import type { NightMoment } from "../countdown.ts";
import { nightMoments } from "../standings.ts";
import { OwnCard, RaceAccount, rank, TeamPlace, Worth } from "./Cards.tsx";

const PODIUM = 3;

const aside = (words: string): Part => ({ picture: <OwnCard>{words}</OwnCard> });

function trophy({ view }: Table, place: number) {
  if (place === 1 && view.evening.phase === "ended") return <Cup />;
  return place <= PODIUM && <Rosette place={place} />;
}

function placed(table: Table, place: number, card: Part["picture"], title?: string): Part {
  const mood = place <= PODIUM ? "happy" : undefined;
  const picture = <OwnCard mood={mood} trophy={trophy(table, place)}>{card}</OwnCard>;
  const gained = table.view.evening.phase === "ended" || table.slip!.line.change > 0;
  return { title, good: place === 1 && gained, picture };
}

function winnings({ slip }: Table): Part {
  const { line: { change }, points } = slip!;
  return {
    title: verdict(change),
    good: change > 0,
    picture: (
      <>
        <OwnCard mood={moodOf(change)}>
          <strong class={change < 0 ? "loss" : "gain"}>{signed(change)}</strong>
          {points !== null && (
            <small>{t("schedina.title")}: {t("ceremony.points", { n: points })}</small>
          )}
        </OwnCard>
        <RaceAccount />
      </>
    ),
  };
}

/** `told` is the best place that a race night's countdown has reached. */
function partOf(table: Table, { beat: { kind }, moment }: BeatProps, told?: number): Part {
  const { view, slip } = table;
  const { line, team, bets, schedina } = slip!;
  if (kind === "podium") {
    return bets.length
      ? backedHorses(view, bets, line.change > 0, moment)
      : { picture: <Podium moment={moment} /> };
  }
  if (kind === "teams") {
    if (!team) return aside(t("own.applaud"));
    if (team.place < (told ?? 1)) return aside(t("guests.team_to_come"));
    return placed(table, team.place, <TeamPlace />);
  }
  if (told && line.place < told) return aside(t(moment ? "own.could_be_you" : "own.where"));
  if (kind === "standings" && !moment) return aside(t("own.where"));
  if (told || kind === "standings") return placed(table, line.place, <Worth />, rank(table));
  if (view.evening.phase === "ended") return aside(t("own.applaud"));
  if (!bets.length && !schedina) return aside(t("own.sat_out"));
  return kind === "bets" && !moment ? aside(t("ceremony.bets")) : winnings(table);
}

function GuestBeat(running: RunningProps) {
  const table = useTable();
  const { view, guestTotals } = table;
  const { beat } = running;
  const moments: NightMoment[] = view.game.night
    ? nightMoments(beat, view, guestTotals!)
    : momentsOf(beat, view, []);
  const { moment, title } = useMoments(running, moments);
  const part = partOf(table, { beat, moment }, moments[moment]?.told);
  useEffect(() => void (part.good && vibrate([80, 50, 160])), [part.good]);
  useEffect(() => void (part.title && running.announce(part.title)), [part.title]);
  return (
    <div class="beat" data-beat={beat.kind} style={{ "--beat": `${beat.seconds}s` }}>
      <Ribbon>{part.title ?? title}</Ribbon>
      <div class="picture shrinking own-part">{part.picture}</div>
      {part.good && <Confetti />}
    </div>
  );
}

function Summary() {
  const table = useTable();
  const { view, slip } = table;
  const { phase, rematch } = view.evening;
  const withheld = useResultsWithheld();
  const ended = phase === "ended";
  const { place, team } = slip!.line;
  const onward = !ended
    ? <p>{t(withheld ? "result.last" : "guests.next_race")}</p>
    : rematch
    ? (
      <a class="button primary big" href={`#/${guestAddress(rematch, team)}`}>
        {t("final.rematch")}
      </a>
    )
    : <p>{t("guests.thanks")}</p>;
  const card = (
    <>
      <Worth />
      {!withheld && <TeamPlace />}
    </>
  );
  return (
    <Recap title={withheld ? raceHeadline(view) : rank(table)} buttons={onward}>
      {withheld ? <OwnCard>{card}</OwnCard> : placed(table, place, card).picture}
      {!ended && <RaceAccount />}
    </Recap>
  );
}

export function GuestResults() {
  const { view: { evening }, ceremony } = useTable();
  const light = evening.phase === "ended" ? "night" : evening.finale ? "golden" : "day";
  return (
    <div class={`results guest-results ${light}`}>
      <Backdrop light={light} />
      {ceremony ? <Ceremony Stage={GuestBeat} /> : <Summary />}
    </div>
  );
}
