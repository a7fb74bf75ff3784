import { Page } from "../../core/controls/Page.tsx";
import { keysUnder, language, t } from "../../core/language/i18n.ts";
import { ObstacleKey } from "../../graphics/art/ObstacleKey.tsx";
import { HOUSE_SPECS } from "../../rule_tables.ts";
import type { GameView, HouseRules } from "../../wire.d.ts";
import { byPlace, Departure, TableRules } from "./TableRules.tsx";

const ORIGINAL = "http://adriani.altervista.org/fun/board.php?number=5";
export const SECTIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
const USUAL_PAYOUTS = HOUSE_SPECS.find((spec) => spec.key === "payouts")!.default;

const byNumber = new Intl.Collator(undefined, { numeric: true }).compare;

/** Returns a section's rules in order. */
export function rulesOf(section: number) {
  return keysUnder(`rule.${section}.`).sort(byNumber).map((key) => ({
    key,
    number: key.slice("rule.".length),
  }));
}

/** In a rule's text, § marks where the original game ends and our ruling begins. */
function Rule({ number, text, house }: { number: string; text: string; house?: HouseRules }) {
  const [original, ruling] = text.split("§");
  return (
    <li>
      <b>{number}</b>
      <span>
        {original}
        {ruling && (
          <>
            <em class="ruling">{t("rules.ruling")}</em> {ruling}
          </>
        )}
        {house && <Departure rule={number} house={house} />}
      </span>
    </li>
  );
}

/** Shows the rules or, given `game`, the rules of that table. A browser may translate them. */
export function RulesText({ game }: { game?: GameView }) {
  const house = game?.house;
  return (
    <div key={language.value} class="rules stack" translate>
      <h3>{t("rules.short")}</h3>
      <p>{t("rules.in_short", byPlace(house?.payouts ?? USUAL_PAYOUTS))}</p>
      {game && <TableRules game={game} />}
      <ObstacleKey />
      <p class="hint">
        {t("rules.credit")} <a href={ORIGINAL} target="_blank" rel="noreferrer">Scommesse</a>.{" "}
        {t("rules.rulings")}
      </p>
      {SECTIONS.map((section) => (
        <section key={section}>
          <h3>{section}. {t(`rules.section_${section}`)}</h3>
          <ol>
            {rulesOf(section).map(({ key, number }) => (
              <Rule key={key} number={number} text={t(key)} house={house} />
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

export function Rules() {
  return (
    <Page title={t("rules.title")}>
      <article class="paper reading">
        <h2 class="unseen">{t("rules.title")}</h2>
        <RulesText />
      </article>
    </Page>
  );
}
