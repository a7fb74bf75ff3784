// A person on a new device knocks to get their seat or guest's place back, and the host answers.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../core/backend/refusal.ts";
import { AS_TYPED, submitted } from "../../core/controls/fields.tsx";
import { myName, small } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { Face, FACES } from "../../graphics/art/Face.tsx";
import { useTable } from "../table/context.ts";

/** Runs `join` at once for a new name. For a known name it first asks if this is that person. */
export type Enter = (name: string, join: () => Promise<unknown>) => Promise<unknown>;

type DoorstepProps = {
  /** When nobody new can come in, this says why. */
  shut?: string;
  children: (enter: Enter) => ComponentChildren;
};

/** Wraps a joining form, and replaces it while a known person waits to be let in. */
export function Doorstep({ shut, children }: DoorstepProps) {
  const { view, mine: { knock, removed }, guest, connection, act } = useTable();
  const [asked, setAsked] = useState<{ name: string; join: () => Promise<unknown> }>();
  const enter: Enter = async (name, join) => {
    const question = { command: { type: "knock", name }, dry: true } as const;
    const known = connection.online.peek() && !(await connection.ask(question) instanceof Refusal);
    return known ? setAsked({ name, join }) : join();
  };
  const answer = (action: () => Promise<unknown>) => action().then(() => setAsked(undefined));

  if (knock && !knock.refused) {
    return (
      <div class="stack" role="status">
        {knock.removed && <strong>{t("you.door.removed")}</strong>}
        <p>{t("knock.waiting", { player: knock.name })}</p>
      </div>
    );
  }
  const refused = knock && <strong role="status">{t("knock.refused")}</strong>;
  if (removed.length || guest?.removed) {
    const player = view.seats[removed[0]]?.name;
    const told = removed.length > 1 ? "door.removed" : "you.door.removed";
    return (
      <>
        <strong role="status">
          {player ? t(told, { player }) : t("refusal.guest_removed")}
        </strong>
        {refused}
        <button type="button" class="primary big" onClick={() => act({ type: "knock" })}>
          {t("knock.ask_back")}
        </button>
      </>
    );
  }
  return (
    <>
      {asked && (
        <div class="stack">
          <h3>{t("knock.question", { player: asked.name.trim() })}</h3>
          <button
            type="button"
            class="primary big"
            onClick={() => answer(() => act({ type: "knock", name: asked.name }))}
          >
            {t("back.yes")}
          </button>
          <button type="button" onClick={() => answer(asked.join)}>{t("back.no")}</button>
        </div>
      )}
      <div class={asked ? "" : "stack"} hidden={Boolean(asked)}>
        {refused}
        {shut
          ? <ShutDoor why={shut} onKnock={(name) => act({ type: "knock", name })} />
          : children(enter)}
      </div>
    </>
  );
}

type ShutDoorProps = { why: string; onKnock: (name: string) => Promise<unknown> };

export function ShutDoor({ why, onKnock }: ShutDoorProps) {
  const [name, setName] = useState(myName.value);
  return (
    <>
      <strong role="status">{why}</strong>
      <details>
        <summary>{t("knock.was_here")}</summary>
        <form class="stack" onSubmit={submitted(() => onKnock(name))}>
          <input
            aria-label={t("door.name")}
            placeholder={t("door.name")}
            required
            {...AS_TYPED}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit">{t("knock.ask_back")}</button>
        </form>
      </details>
    </>
  );
}

/** No two knocks have the same number, and the face helps to tell them apart at a glance. */
export function KnockSign({ number }: { number: number }) {
  return (
    <strong class="knock-sign">
      <Face face={number % FACES} />
      {number}
    </strong>
  );
}

/** A phone that has asked for the host's controls shows this until it gets its answer. */
export function AwaitingControls({ number }: { number: number }) {
  return (
    <section class="door paper stack" role="status">
      <h2>{t("organiser.to_phone")}</h2>
      <KnockSign number={number} />
      <p>{t("knock.show_sign")}</p>
    </section>
  );
}

/** Asks the host whether to let in the first person who is waiting. */
export function KnockBanner() {
  const { view, mine, room, act } = useTable();
  const [revealed, setRevealed] = useState<number>();
  const knock = mine.knocks.find((it) => !it.for_host);
  if (!knock) return null;
  const { number, name: player, guest, removed } = knock;
  // A guest's name may be hidden or rude, and the whole room may be watching a large screen.
  if (guest && !small.value && revealed !== number) {
    return (
      <p class="banner" role="status">
        {t("knock.somebody")}
        <button type="button" onClick={() => setRevealed(number)}>{t("knock.who")}</button>
      </p>
    );
  }
  const connected = room?.online.some((seat) => view.seats[seat]?.name === player);
  const answer = (yes: boolean) => act({ type: "answer_knock", knock: number, yes });
  return (
    <p key={number} class="banner" role="status">
      {t(removed ? "knock.removed" : connected ? "knock.connected" : "knock.moved", { player })}
      <button type="button" onClick={() => answer(true)}>{t("knock.yes")}</button>
      <button type="button" onClick={() => answer(false)}>{t("knock.no")}</button>
    </p>
  );
}
