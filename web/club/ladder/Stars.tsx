import { t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";

export const MOST_STARS = 3;

export function Star({ won = true }) {
  return (
    <svg class={`star ${won ? "won" : ""}`} viewBox="0 0 24 23" aria-hidden="true">
      <path d="M12 1.5l3.2 6.6 7.3 1-5.3 5.1 1.3 7.2L12 18l-6.5 3.4 1.3-7.200L1.5 9.1l7.3-1z" />
    </svg>
  );
}

export function Stars({ won }: { won: number }) {
  return (
    <span class="stars" role="img" aria-label={t("ladder.stars", { n: won, of: MOST_STARS })}>
      {range(MOST_STARS).map((at) => <Star key={at} won={at < won} />)}
    </span>
  );
}
