import { useState } from "preact/hooks";
import { Refusal } from "../../core/backend/refusal.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import type { Clause } from "../../wire.d.ts";
import { usePresent } from "../common/tags.tsx";
import { useDryRun } from "../table/asking.ts";
import { useTable } from "../table/context.ts";

const LENGTHS = [1, 2, 3, 4, 5, 10, null];

/** Lets a player write any list of clauses, when the two typical deals are not enough. */
export function OwnTerms({ me, onOffer }: { me: number; onOffer: (clauses: Clause[]) => void }) {
  const { view } = useTable();
  const present = usePresent();
  const blank = { horse: view.race!.order[0], player: me, rolls: 1 };
  const [chosen, setClauses] = useState<Clause[]>([blank]);
  // A horse may leave the race, or a player the table, while the terms are being written.
  const clauses = chosen.map(({ horse, player, rolls }) => ({
    horse: view.race!.order.includes(horse) ? horse : blank.horse,
    player: present.includes(player) ? player : me,
    rolls,
  }));
  const { answer } = useDryRun({ type: "offer_deal", player: me, clauses });
  const choice = (
    at: number,
    field: keyof Clause,
    options: (number | null)[],
    show: (option: number) => string,
  ) => (
    <select
      aria-label={t(`deal.field_${field}`)}
      value={String(clauses[at][field] ?? "")}
      onChange={({ currentTarget: { value } }) =>
        setClauses(clauses.map((clause, index) =>
          index === at ? { ...clause, [field]: value ? Number(value) : null } : clause
        ))}
    >
      {options.map((option) => (
        <option key={option} value={String(option ?? "")}>
          {option === null ? t("deal.rest") : show(option)}
        </option>
      ))}
    </select>
  );
  return (
    <>
      {clauses.map((_, at) => (
        <div key={at} class="clause">
          {choice(at, "player", present, (seat) => view.seats[seat].name)}
          {choice(at, "horse", view.race!.order, (horse) => view.evening.horses[horse])}
          {choice(at, "rolls", LENGTHS, (n) => t("deal.rolls", { n }))}
        </div>
      ))}
      <div class="row">
        <button type="button" onClick={() => setClauses([...clauses, blank])}>
          <Icon name="plus" />
          {t("deal.add")}
        </button>
        <button
          type="button"
          disabled={clauses.length < 2}
          onClick={() => setClauses(clauses.slice(0, -1))}
        >
          <Icon name="minus" />
          {t("deal.drop")}
        </button>
      </div>
      <p aria-live="polite">
        <strong>
          {answer instanceof Refusal ? answer.text : answer?.terms && say(answer.terms)}
        </strong>
      </p>
      <button type="button" class="primary" onClick={() => onOffer(clauses)}>
        {t("deal.send")}
      </button>
    </>
  );
}
