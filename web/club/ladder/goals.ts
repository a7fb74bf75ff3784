import { number, t } from "../../core/language/i18n.ts";
import type { Goal } from "../../wire.d.ts";

const DECISIONS = ["sound", "spur", "dodge", "owl", "dealt", "bargain"] as const;

export function goalText({ kind, n }: Goal): string {
  if (kind === "place" && n === 1) return t("goal.win");
  return t(`goal.${kind}`, { n, chips: number(n) });
}

/** Words a goal briefly for the top bar and the course, which have room for three words. */
export function briefGoal(goal: Goal): string {
  const { kind, n } = goal;
  if (kind === "chips") return t("ceremony.chips", { n, chips: number(n) });
  if (kind === "place") return t(n === 1 ? "goal.win_brief" : "goal.place_brief", { n });
  const counted = DECISIONS.find((it) => it === kind);
  return counted ? t(`goal.${counted}.brief`, { n }) : goalText(goal);
}
