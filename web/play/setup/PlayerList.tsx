import { useLayoutEffect, useRef } from "preact/hooks";
import { AS_TYPED } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { FaceButton, freeFace } from "../../graphics/art/FacePicker.tsx";
import { Silk } from "../../graphics/art/silks.tsx";
import type { About, NewSeat } from "../../wire.d.ts";

export type Character = NonNullable<NewSeat["bot"]>;

const BOT_NAMES: Record<Character, string[]> = {
  careful: ["Prudenza", "Ragionier Conti", "Nonna Ada"],
  reckless: ["Spavaldo", "Zio Razzo", "Contessa"],
  superstitious: ["Gennaro", "Madame Cabala", "Cornetto"],
  shrewd: ["Volpe", "Professore", "Marchesa"],
};
export const CHARACTERS = Object.keys(BOT_NAMES) as Character[];

/** Returns a new bot for a table that already has these names. The characters take turns. */
export function nextBot(taken: string[], character?: Character): NewSeat & { bot: Character } {
  const bots = [0, 1, 2].flatMap((round) =>
    CHARACTERS.map((bot) => ({ name: BOT_NAMES[bot][round], bot }))
  );
  const free = bots.find(({ name, bot }) => !taken.includes(name) && bot === (character ?? bot));
  return free ?? { name: `Bot ${taken.length + 1}`, bot: character ?? "careful" };
}

type PlayerListProps = {
  guests: NewSeat[];
  most: number;
  /** True if a blank row is a forgotten name, and false if it is a spare seat. */
  named: boolean;
  onChange: (guests: NewSeat[]) => void;
};

export function PlayerList({ guests, most, named, onChange }: PlayerListProps) {
  const rows = useRef<HTMLUListElement>(null);
  const focus = (at: number) =>
    rows.current?.querySelectorAll<HTMLElement>("li > input")[at]?.focus();
  const firstBlank = guests.findIndex((guest) => !guest.name);
  useLayoutEffect(() => focus(firstBlank), [guests.length]);
  const change = (at: number, part: Partial<NewSeat>) =>
    onChange(guests.map((guest, index) => index === at ? { ...guest, ...part } : guest));
  const taken = guests.flatMap((guest) => guest.face ?? []);
  const full = guests.length >= most;
  // When the list is full, a new bot replaces a blank row.
  const spare = guests.filter((guest) => !guest.name.trim()).at(-1);
  const add = (guest: NewSeat) => {
    const kept = full && guest.bot ? guests.filter((other) => other !== spare) : guests;
    if (kept.length < most) onChange([...kept, { ...guest, face: freeFace(taken) }]);
  };
  // Enter moves to the next name, and on a blank name it starts the game.
  const onEnter = (event: KeyboardEvent, at: number) => {
    if (event.key !== "Enter" || !guests[at].name.trim()) return;
    event.preventDefault();
    if (at + 1 < guests.length) focus(at + 1);
    else add({ name: "" });
  };
  return (
    <>
      <ul class="player-list" ref={rows}>
        {guests.map(({ name, bot, face }, at) => (
          <li key={at}>
            {bot ? <Face face={face ?? at} bot={bot} /> : (
              <FaceButton
                label={t("new.face_of", { n: at + 1 })}
                face={face!}
                taken={taken}
                onPick={(face) => change(at, { face })}
              />
            )}
            <input
              aria-label={t("new.player", { n: at + 1 })}
              placeholder={t("new.name")}
              {...AS_TYPED}
              required={named}
              value={name}
              onInput={(event) => change(at, { name: event.currentTarget.value })}
              onKeyDown={(event) => onEnter(event, at)}
            />
            {bot && (
              <select
                aria-label={t("new.played_by", { n: at + 1 })}
                value={bot}
                onChange={(event) => change(at, { bot: event.currentTarget.value as Character })}
              >
                {CHARACTERS.map((bot) => <option key={bot} value={bot}>{t(`bot.${bot}`)}</option>)}
              </select>
            )}
            <button
              type="button"
              class="bare"
              aria-label={t("new.remove", { n: at + 1 })}
              onClick={() => onChange(guests.filter((_, index) => index !== at))}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <button type="button" disabled={full} onClick={() => add({ name: "" })}>
          <Icon name="plus" />
          {t("new.add_player")}
        </button>
        <button
          type="button"
          disabled={full && !spare}
          onClick={() => add(nextBot(guests.map((guest) => guest.name)))}
        >
          <Icon name="bot" />
          {t("new.add_bot")}
        </button>
      </div>
    </>
  );
}

type StableProps = { horses: string[]; about: About; onChange: (horses: string[]) => void };

export function Stable({ horses, about, onChange }: StableProps) {
  const spare = about.stable.find((name) => !horses.includes(name));
  return (
    <details>
      <summary>{t("new.horses", { n: horses.length })}</summary>
      <div class="stack">
        <ul class="stable">
          {horses.map((name, horse) => (
            <li key={horse}>
              <Silk horse={horse} />
              <input
                aria-label={t("new.horse", { n: horse + 1 })}
                {...AS_TYPED}
                value={name}
                onInput={(event) =>
                  onChange(horses.map((old, at) => at === horse ? event.currentTarget.value : old))}
              />
            </li>
          ))}
        </ul>
        <div class="row">
          <button
            type="button"
            disabled={horses.length >= about.stable.length}
            onClick={() => onChange([...horses, spare!])}
          >
            <Icon name="plus" />
            {t("new.more_horses")}
          </button>
          <button
            type="button"
            disabled={horses.length <= about.fewest_horses}
            onClick={() => onChange(horses.slice(0, -1))}
          >
            <Icon name="minus" />
            {t("new.fewer_horses")}
          </button>
        </div>
      </div>
    </details>
  );
}
