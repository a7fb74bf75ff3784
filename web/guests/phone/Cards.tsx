// A card shows a guest's own face, with one message beneath it.
import type { ComponentChildren } from "preact";
import { ordinal, signed, t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { type Table, useTable } from "../../play/table/context.ts";
import { balance } from "../../play/table/figures.ts";
import { teamName } from "../../play/table/names.ts";

type Props = { mood?: "happy" | "sad"; trophy?: ComponentChildren; children: ComponentChildren };

export function OwnCard({ mood, trophy, children }: Props) {
  return (
    <div class="spotlight own-card">
      <div class="portraits one">
        <Face face={useTable().slip!.line.face} mood={mood} />
      </div>
      {trophy}
      <p class={mood === "happy" ? "card happy" : "card"}>{children}</p>
    </div>
  );
}

export function rank({ slip, guestTotals }: Table): string {
  const { place } = slip!.line;
  return t("guests.rank", { place: ordinal(place), n: Math.max(place, guestTotals!.guests) });
}

export function Worth() {
  const { line: { worth }, chips, debt } = useTable().slip!;
  return (
    <>
      <strong>{t("ceremony.chips", { chips: balance(worth), n: Math.abs(worth) })}</strong>
      {debt > 0 && <small>{t("final.debt", { chips, debt })}</small>}
    </>
  );
}

export function TeamPlace() {
  const { view, slip } = useTable();
  const team = slip!.team;
  return team && (
    <span>
      {t("guests.team_place", { team: teamName(view, team.team), place: ordinal(team.place) })}
    </span>
  );
}

/** Shows where each of the guest's chips went in this race. */
export function RaceAccount() {
  const { view: { evening: { horses } }, slip } = useTable();
  const lines = slip!.account.filter(({ reason }) => reason !== "start");
  if (!lines.length) return null;
  return (
    <ul class="card guest-account">
      {lines.map(({ reason, horse, chips }) => (
        <li key={`${reason} ${horse}`}>
          <span class="clipped">
            {t(`reason.${reason}`, { horse: horse === null ? "" : horses[horse] })}
          </span>
          <b class={chips < 0 ? "loss" : "gain"}>{signed(chips)}</b>
        </li>
      ))}
    </ul>
  );
}
