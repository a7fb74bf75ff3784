import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { fingerprint, secretFitsHash, type Seen } from "../../table/fingerprint.ts";

function verdict(seen: Seen, current: boolean): string {
  if (seen.secret === null) return t(current ? "fair.sealed" : "fair.missed");
  if (!secretFitsHash(seen)) return t("fair.broken");
  return t([...seen.rolls].every(Boolean) ? "fair.kept" : "fair.missed", { n: seen.rolls.length });
}

export function Fairness() {
  const { view, diceRecord } = useTable();
  if (view.game.dice !== "digital") return <p>{t("fair.real")}</p>;
  return (
    <>
      <p>{t("fair.how")}</p>
      <ul class="lines fingerprints">
        {diceRecord.races.map((seen) => (
          <li key={seen.race}>
            <strong>{t("story.race", { n: seen.race })}</strong>
            <span class="code">{fingerprint(seen)}</span>
            <small>{verdict(seen, seen.race === view.evening.number)}</small>
            <small class="hash">{t("fair.hash")} {seen.hash}</small>
          </li>
        ))}
      </ul>
      <p class="hint">{t("fair.limits")}</p>
    </>
  );
}
