// A ceremony is a series of beats, after a race or at the evening's end. Playback times them.
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { Confetti } from "../../graphics/art/Trophies.tsx";
import type { Award, Beat } from "../../wire.d.ts";
import { useTable } from "../table/context.ts";
import { claimants, hasGained, involved, type PayingBeat, seatsPlaced } from "../table/figures.ts";
import { play } from "../sound/output.ts";
import { DuelBeat } from "./Duel.tsx";
import { type BeatProps, DRUM_ROLL, type Moment, momentsOf, podiumMoment } from "./moments.ts";
import { useOwnPart } from "./OwnPart.tsx";
import { Payout } from "./Payout.tsx";
import { Awards, PlaceBeat, Placed, WinnerBeat } from "./Places.tsx";
import { Podium } from "./Podium.tsx";
import { SchedinaBeat } from "./Schedine.tsx";
import { Standings } from "./Standings.tsx";

type Props = BeatProps & { title: string; awards: Award[] };

function Picture({ awards, ...props }: Omit<Props, "title">) {
  const { view } = useTable();
  const { beat, moment } = props;
  switch (beat.kind) {
    case "podium":
      return <Podium moment={moment} />;
    case "bets":
    case "pool":
    case "champion":
      return <Payout {...props} seats={claimants(view, beat.kind)} />;
    case "schedina":
      return <SchedinaBeat {...props} />;
    case "duel":
      return <DuelBeat {...props} />;
    case "standings":
      return <Standings key={moment} stage={moment ? "sorting" : "before"} />;
    case "place":
      return <PlaceBeat {...props} />;
    case "winner":
      return <WinnerBeat {...props} />;
    default:
      if (!awards.length) return <Placed seats={seatsPlaced(view, 1)} />;
      return <Awards awards={awards} shown={moment} />;
  }
}

export function Ribbon({ children }: { children: string }) {
  return <h2 key={children} class="ribbon clipped">{children}</h2>;
}

function ForTheRoom({ title, ...props }: Props) {
  const { view, playing } = useTable();
  const { beat: { kind }, moment } = props;
  const watchers = playing.length ? playing : involved(view);
  const gained = (from: PayingBeat) => watchers.some((it) => hasGained(view, it, from));
  const festive = (kind === "champion" && gained(kind)) || (kind === "winner" && moment > 0) ||
    (kind === "podium" && moment >= podiumMoment(0) && gained("bets"));
  return (
    <>
      <Ribbon>{title}</Ribbon>
      <div class="picture shrinking">
        <Picture {...props} />
      </div>
      {festive && <Confetti />}
    </>
  );
}

function ForOnePlayer({ title, awards, seat, ...props }: Props & { seat: number }) {
  const part = useOwnPart(props, seat, awards);
  useEffect(() => {
    if (part.good) navigator.vibrate?.([80, 50, 160]);
  }, [part.good]);
  return (
    <>
      <Ribbon>{part.title ?? title}</Ribbon>
      <div class="picture shrinking own-part">{part.picture}</div>
      {part.good && !["schedina", "duel", "place"].includes(props.beat.kind) && <Confetti />}
    </>
  );
}

export type RunningProps = { beat: Beat; awards: Award[]; announce: (words: string) => void };

/** Steps through a beat's moments, with their words and sounds, and returns the current one. */
export function useMoments({ beat, announce }: RunningProps, moments: Moment[]) {
  const { elapsed } = useTable().ceremony!;
  const [start] = useState(() => clock.now() - elapsed);
  // A page that is opened during a beat begins at the moment that the others have reached.
  const [moment, setMoment] = useState(() =>
    Math.max(0, moments.filter(({ at }) => at * beat.seconds < elapsed).length - 1)
  );
  useEffect(() => {
    const { title, words = title, sound, seconds = beat.seconds * DRUM_ROLL } = moments[moment] ??
      {};
    if (words) announce(words);
    if (sound) play(sound, seconds);
  }, [moment]);
  const next = moments[moment + 1]?.at;
  useEffect(() => {
    if (next === undefined) return;
    return clock.after(start + next * beat.seconds - clock.now(), () => setMoment(moment + 1));
  }, [moment, next]);
  const title = moments.slice(0, moment + 1).flatMap(({ title }) => title ?? []).at(-1)!;
  return { moment, title };
}

function RunningBeat(running: RunningProps) {
  const { view, role, mine } = useTable();
  const { beat, awards } = running;
  const props = { beat, awards, ...useMoments(running, momentsOf(beat, view, awards)) };
  return (
    <div class="beat" data-beat={beat.kind} style={{ "--beat": `${beat.seconds}s` }}>
      {role === "phone" && mine.seats.length === 1
        ? <ForOnePlayer {...props} seat={mine.seats[0]} />
        : <ForTheRoom {...props} />}
    </div>
  );
}

/** A tap this soon after a beat has ended was meant for that beat, and does not skip the next. */
const REACTION_SECONDS = 1;

/** Skips one beat, however many people tap together. */
function useSkipOne(): () => void {
  const { ceremony, skipBeat } = useTable();
  const { at } = ceremony!;
  const expected = useRef({ at, since: -Infinity });
  if (at > expected.current.at) expected.current = { at, since: clock.now() };
  return () => {
    if (clock.now() - expected.current.since < REACTION_SECONDS) return;
    expected.current = { at: at + 1, since: -Infinity };
    skipBeat();
  };
}

function Skip() {
  const { skipBeat } = useTable();
  const skipOne = useSkipOne();
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => first.current!.focus({ preventScroll: true }), []);
  return (
    <>
      <button ref={first} type="button" onClick={skipOne}>
        {t("ceremony.skip")}
        <Icon name="next" />
      </button>
      <button type="button" onClick={() => skipBeat(true)}>
        {t("ceremony.skip_all")}
        <Icon name="skip" />
      </button>
    </>
  );
}

type CeremonyProps = { awards?: Award[]; Stage?: ComponentType<RunningProps> };

/** Runs the ceremony. `Stage` is the component that shows the current beat. */
export function Ceremony({ awards = [], Stage = RunningBeat }: CeremonyProps) {
  const { ceremony, mine, role } = useTable();
  const { beats, at } = ceremony!;
  const [said, setSaid] = useState<string[]>([]);
  const announce = (words: string) => setSaid((said) => [...said, words]);
  return (
    <section class="ceremony">
      <Stage key={at} beat={beats[at]} awards={awards} announce={announce} />
      <div class="skips on-turf">
        {(mine.seats.length > 0 || mine.host || role === "screen") && <Skip />}
      </div>
      <div class="unseen" role="log" aria-live="polite">
        {said.map((words, at) => <p key={at}>{words}</p>)}
      </div>
    </section>
  );
}
