import { keysUnder, t } from "../lib/i18n.ts";
import { ObstacleKey } from "../ui/ObstacleKey.tsx";
import { Page } from "../ui/Page.tsx";

const ORIGINAL = "http://adriani.altervista.org/fun/board.php?number=5";
const SECTIONS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

const byNumber = new Intl.Collator(undefined, { numeric: true }).compare;

/** In a rule's text, § marks where the original game ends and our ruling begins. */
function Rule({ number, text }: { number: string; text: string }) {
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
      </span>
    </li>
  );
}

export function RulesText() {
  return (
    <div class="rules stack">
      <h3>{t("rules.short")}</h3>
      <p>{t("rules.in_short")}</p>
      <ObstacleKey />
      <p class="hint">
        {t("rules.credit")} <a href={ORIGINAL} target="_blank" rel="noreferrer">Scommesse</a>.{" "}
        {t("rules.rulings")}
      </p>
      {SECTIONS.map((section) => (
        <section key={section}>
          <h3>{section}. {t(`rules.section_${section}`)}</h3>
          <ol>
            {keysUnder(`rule.${section}.`).sort(byNumber).map((key) => (
              <Rule
                key={key}
                number={section === 8 ? "•" : key.slice("rule.".length)}
                text={t(key)}
              />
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
