// The big screen and the guests' phones share these small components.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../core/clock.ts";
import { t } from "../core/language/i18n.ts";
import { Face } from "../graphics/art/Face.tsx";
import { guestName } from "../play/table/names.ts";
import type { GuestLine, View } from "../wire.d.ts";

export function GuestTag({ line }: { line: GuestLine }) {
  return (
    <span class="tag">
      <Face face={line.face} />
      <span class="clipped">{guestName(line)}</span>
    </span>
  );
}

/** Returns the race's name and its sponsor's line, either of which may be empty. */
export function billing({ game, evening }: View): { name: string; sponsor: string } {
  const { name = "", sponsor = "" } = game.night?.races[evening.number - 1] ?? {};
  return { name, sponsor: sponsor && t("guests.sponsor", { sponsor }) };
}

/** Returns the whole seconds until a time on the page's clock, and renders once a second. */
export function useSecondsLeft(until: number): number {
  const [, tick] = useState({});
  const left = Math.max(0, until - clock.now());
  useEffect(() => left ? clock.after(left % 1 + 0.01, () => tick({})) : undefined);
  return Math.ceil(left);
}
