import { list, t } from "../../core/language/i18n.ts";

type Letter = "1" | "2" | "3" | "0" | "F";

/** Shows a horse's last results, oldest first, as on a race card. */
export function Form({ form }: { form: string }) {
  const letters = [...form] as Letter[];
  if (!form) return null;
  const spoken = t("club.form_is", { form: list(letters.map((it) => t(`club.form.${it}`))) });
  return (
    <span class="form" role="img" aria-label={spoken}>
      {letters.map((letter, at) => (
        <i key={at} class={`ran-${letter}`}>
          {letter === "F" ? t("club.form_fell") : letter === "0" ? "–" : letter}
        </i>
      ))}
    </span>
  );
}
