// One line under a table's big screen shows where the guests' chips are, and the top five guests.
import { Icon } from "../../core/controls/Icon.tsx";
import { list, number, t } from "../../core/language/i18n.ts";
import { Silk } from "../../graphics/art/silks.tsx";
import { useTable } from "../../play/table/context.ts";
import { balance } from "../../play/table/figures.ts";
import { guestName } from "../../play/table/names.ts";
import { useResultsWithheld } from "../../play/table/withheld.ts";
import { TOP_GUESTS } from "../standings.ts";
import { GuestTag } from "../tags.tsx";

const MOST_IN_A_LINE = 20;

/** Shows nothing while everybody is level, as they are until a race has been paid. */
export function TopFive() {
  const { view: { evening }, guestTotals } = useTable();
  const unpaid = evening.number <= 1 && !["paid", "ended"].includes(evening.phase);
  if (useResultsWithheld() || unpaid) return null;
  const { top } = guestTotals!;
  if (top.length > TOP_GUESTS) {
    const named = top.length <= MOST_IN_A_LINE;
    return (
      <p class="top-five">
        <span class="clipped">
          {t("ceremony.joint_first", { n: guestTotals!.winners })}
          {named && `: ${list(top.map(guestName))}`}
        </span>
        <b>{balance(top[0].worth)}</b>
      </p>
    );
  }
  return (
    <ol class="top-five" aria-label={t("guests.top")}>
      {top.map((line) => (
        <li key={line.guest}>
          <GuestTag line={line} /> <b>{balance(line.worth)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Strip() {
  const { view: { evening }, guestTotals } = useTable();
  const open = ["betting", "gate", "racing"].includes(evening.phase);
  return (
    <section class="guest-strip" aria-label={t("guests.title")}>
      <p>
        <Icon name="people" /> <b>{t("guests.count", { n: guestTotals!.guests })}</b>
      </p>
      {open && (
        <ul class="guest-chips">
          {guestTotals!.staked.map((chips, horse) =>
            chips > 0 && (
              <li key={horse}>
                <Silk horse={horse} />
                <span class="unseen">{evening.horses[horse]}</span> <b>{number(chips)}</b>
              </li>
            )
          )}
        </ul>
      )}
      <TopFive />
    </section>
  );
}
