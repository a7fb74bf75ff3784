// The big screen shows a race night's ceremonies, and the summaries after them.
import { Icon } from "../../core/controls/Icon.tsx";
import { number, signed, t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Bank, Confetti, Cup } from "../../graphics/art/Trophies.tsx";
import { Backdrop } from "../../play/results/Backdrop.tsx";
import { Ceremony, Ribbon, type RunningProps, useMoments } from "../../play/results/Ceremony.tsx";
import { Rematch } from "../../play/results/finalButtons.tsx";
import { type BeatProps, podiumMoment } from "../../play/results/moments.ts";
import { FlyingChips } from "../../play/results/Payout.tsx";
import { Podium } from "../../play/results/Podium.tsx";
import { Recap } from "../../play/results/Recap.tsx";
import { Onward } from "../../play/results/Results.tsx";
import { useTable } from "../../play/table/context.ts";
import { crowding, raceHeadline } from "../../play/table/figures.ts";
import { useResultsWithheld } from "../../play/table/withheld.ts";
import type { GuestTotals } from "../../wire.d.ts";
import { firstOf, type Row, winnersHeadline } from "../countdown.ts";
import { guestRows, nightMoments, paidOn, rowsOf, teamRows, topTitle } from "../standings.ts";
import { GuestTag } from "../tags.tsx";
import { Leaders } from "./Leaders.tsx";

const BESIDE = 5;
const MOST_FACES = 12;

/**
 * Shows what the bank pays. The biggest gain is left out where it could name the night's winner.
 */
function Paid({ guestTotals, told }: { guestTotals: GuestTotals; told: boolean }) {
  const { view } = useTable();
  const claims = paidOn(view, guestTotals).map(({ horse, chips }) => ({
    picture: <Horse horse={horse} />,
    name: view.evening.horses[horse],
    chips,
    to: t("guests.backers", { n: guestTotals.backers[horse] }),
  }));
  if (guestTotals.schedine) {
    const n = guestTotals.pool_winners;
    const picture = <Icon name="slip" />;
    const to = t("guests.winners", { n });
    claims.push({ picture, name: t("schedina.title"), chips: n ? guestTotals.pool : 0, to });
  }
  return (
    <div class="payout guest-payout">
      <div class="payer">
        <Bank />
      </div>
      <ul class="claims few">
        {claims.map(({ picture, name, chips, to }) => (
          <li key={name} class={told && chips ? "card happy" : "card"}>
            {picture}
            <strong class="clipped">{name}</strong>
            <b>{told && number(chips)}</b>
            <small>{to}</small>
            {told && chips > 0 && <FlyingChips chips={chips} />}
          </li>
        ))}
      </ul>
      {guestTotals.luckiest && view.evening.has_races_left && (
        <p class={told ? "card luckiest" : "card luckiest to-come"}>
          {t("guests.luckiest")} <GuestTag line={guestTotals.luckiest} />
          <b class="gain">{signed(guestTotals.luckiest.change)}</b>
        </p>
      )}
    </div>
  );
}

function Winners({ rows }: { rows: Row[] }) {
  const faces = firstOf(rows).flatMap(({ face }) => face ?? []).slice(0, MOST_FACES);
  return (
    <div class="spotlight guest-winners">
      <div class={`portraits ${crowding(faces.length)}`}>
        {faces.map((face, at) => <Face key={at} face={face} mood="happy" />)}
      </div>
      <Cup />
    </div>
  );
}

function Picture({ beat, moment, told }: BeatProps & { told?: number }) {
  const { view, guestTotals } = useTable();
  const rows = rowsOf(beat, view, guestTotals!);
  if (beat.kind === "podium") return <Podium moment={moment} />;
  if (beat.kind === "bets") return <Paid guestTotals={guestTotals!} told={moment > 0} />;
  if (told) {
    return (
      <div class="side-by-side">
        {told > 1 ? <b class="unknown">?</b> : <Winners rows={rows} />}
        <Leaders rows={rows} from={told} />
      </div>
    );
  }
  if (beat.kind === "teams") return <Leaders rows={rows} />;
  return <Leaders key={moment} rows={rows} stage={moment ? "sorting" : "before"} />;
}

function NightBeat(running: RunningProps) {
  const { view, guestTotals } = useTable();
  const { beat } = running;
  const moments = nightMoments(beat, view, guestTotals!);
  const { moment, title } = useMoments(running, moments);
  const { told } = moments[moment] ?? { told: 1 };
  const won = beat.kind === "podium" && moment >= podiumMoment(0) && guestTotals!.luckiest;
  return (
    <div class="beat" data-beat={beat.kind} style={{ "--beat": `${beat.seconds}s` }}>
      <Ribbon>{title}</Ribbon>
      <div class="picture shrinking">
        <Picture beat={beat} moment={moment} told={told} />
      </div>
      {Boolean(won || told === 1) && <Confetti />}
    </div>
  );
}

function Summary({ guestTotals }: { guestTotals: GuestTotals }) {
  const { view } = useTable();
  const withheld = useResultsWithheld();
  const guests = guestRows(guestTotals);
  const teams = teamRows(view, guestTotals).filter(({ place }, at) => at < BESIDE || place === 1);
  const ended = view.evening.phase === "ended";
  return (
    <Recap
      title={ended ? winnersHeadline(guests, guestTotals.winners) : raceHeadline(view)}
      buttons={ended ? <Rematch /> : <Onward />}
      choice={view.evening.races}
    >
      {!ended && (withheld || !guests.length)
        ? <Podium />
        : teams.length
        ? (
          <div class="side-by-side guest-boards">
            {([[topTitle(guests), guests], ["guests.teams", teams]] as const).map((
              [title, rows],
            ) => (
              <section key={title}>
                <h3 class="card">{t(title)}</h3>
                <Leaders rows={rows} most={BESIDE} />
              </section>
            ))}
          </div>
        )
        : (
          <div class="side-by-side">
            {ended ? <Winners rows={guests} /> : <Podium />}
            <Leaders rows={guests} />
          </div>
        )}
    </Recap>
  );
}

export function NightResults({ guestTotals }: { guestTotals: GuestTotals }) {
  const { view: { evening }, ceremony } = useTable();
  const light = evening.phase === "ended" ? "night" : evening.finale ? "golden" : "day";
  return (
    <div class={`results ${light}`}>
      <Backdrop light={light} />
      {ceremony ? <Ceremony Stage={NightBeat} /> : <Summary guestTotals={guestTotals} />}
    </div>
  );
}
