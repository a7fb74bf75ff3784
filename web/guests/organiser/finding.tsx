// The host and the stewards look guests up by name with these.
import { useEffect } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { AS_TYPED } from "../../core/controls/fields.tsx";
import { number, t } from "../../core/language/i18n.ts";
import { useTable } from "../../play/table/context.ts";
import type { FoundGuests, GuestSlip } from "../../wire.d.ts";
import { GuestTag } from "../tags.tsx";

const TYPING_SECONDS = 0.15;
/** A search is repeated this often, since the table does not report another steward's changes. */
const AGAIN_SECONDS = 3;

export function useFound(text: string, no_phone: boolean) {
  const { connection, found, view: { evening } } = useTable();
  const ask = () => connection.tell({ type: "find_guests", text, no_phone });
  useEffect(() => {
    let cancel = clock.after(found.peek() ? TYPING_SECONDS : 0, function again() {
      ask();
      cancel = clock.after(AGAIN_SECONDS, again);
    });
    return () => cancel();
  }, [text, evening.phase, evening.number]);
  useEffect(() => () => void (found.value = null), []);
  return { found: found.value, ask };
}

type SearchProps = {
  text: string;
  onText: (text: string) => void;
  found: FoundGuests | null;
  onPick: (slip: GuestSlip) => void;
};

export function Search({ text, onText, found, onPick }: SearchProps) {
  const teams = useTable().view.game.night?.teams;
  return (
    <>
      <label class="field">
        <span>{t("organiser.find")}</span>
        <input
          type="search"
          {...AS_TYPED}
          maxLength={200}
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
        />
      </label>
      <p class="hint" role="status">
        {found && t("organiser.found", { n: found.matches })}
        {found && found.matches > found.guests.length && `. ${t("organiser.narrow")}`}
      </p>
      <ul class="found">
        {found?.guests.map((slip) => (
          <li key={slip.line.guest}>
            <button type="button" onClick={() => onPick(slip)}>
              <GuestTag line={slip.line} />
              <small class="clipped">
                {[
                  slip.removed && t("organiser.removed"),
                  slip.held && !slip.removed && t("organiser.held"),
                  slip.steward && t("organiser.steward"),
                  teams?.[slip.line.team ?? -1],
                ]
                  .filter(Boolean).join(" · ")}
              </small>
              {number(slip.chips)}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

type TeamProps = { team: number | null; onChange: (team: number | null) => void };

export function TeamField({ team, onChange }: TeamProps) {
  const teams = useTable().view.game.night?.teams ?? [];
  if (!teams.length) return null;
  return (
    <label class="field">
      <span>{t("organiser.guest_team")}</span>
      <select
        value={team ?? ""}
        onChange={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
      >
        <option value="">{t("organiser.no_team")}</option>
        {teams.map((name, at) => <option key={at} value={at}>{name}</option>)}
      </select>
    </label>
  );
}
