import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { useTable } from "../table/context.ts";
import { check, fingerprint, isFailure } from "../table/dice.ts";

function Race({ number }: { number: number }) {
  const { view: { evening }, diceRecord } = useTable();
  const seen = diceRecord.race(number);
  const title = <strong>{t("story.race", { n: number })}</strong>;
  if (!seen) {
    return (
      <li>
        {title} <small>{t("fairness.no_hash")}</small>
      </li>
    );
  }
  const running = number === evening.number && !["paid", "ended"].includes(evening.phase);
  const findings = check(seen, diceRecord.sentIn(seen), running);
  return (
    <li>
      {title}
      <span class="code">{fingerprint(seen)}</span>
      {findings.map((finding) => {
        const words = t(`fairness.${finding.key}`, { n: finding.n ?? 0 });
        return isFailure(finding)
          ? (
            <p key={finding.key} class="loss">
              <Icon name="close" /> <b>{words}</b>
            </p>
          )
          : <p key={finding.key}>{words}</p>;
      })}
      <small class="hash">{t("fair.hash")} {seen.hash}</small>
    </li>
  );
}

export function Fairness() {
  const { view: { game, evening, result } } = useTable();
  if (game.dice !== "digital") return <p>{t("fair.real")}</p>;
  // An evening that was ended during the betting never ran its last race.
  const races = evening.number - Number(evening.phase === "ended" && !result);
  return (
    <>
      <p>{t("fairness.how")}</p>
      <p>
        <strong>{t("fairness.limits")}</strong>
      </p>
      <ul class="lines fingerprints">
        {range(races).map((at) => <Race key={at} number={at + 1} />)}
      </ul>
      <p class="hint">{t("fairness.compare")}</p>
    </>
  );
}
