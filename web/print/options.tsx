// Every kit offers these choices.
import { t } from "../core/language/i18n.ts";

/** Safari, and every browser on iOS, may ignore a page's margins for wider ones of its own. */
export const OWN_MARGINS = CSS.supports("font: -apple-system-body");

type Props<Part> = {
  all: readonly Part[];
  parts: readonly Part[];
  name: (part: Part) => string;
  onChange: (parts: Part[]) => void;
};

export function PartPicker<Part extends string>({ all, parts, name, onChange }: Props<Part>) {
  return (
    <div class="kit-parts" role="group" aria-label={t("print.parts")}>
      {all.map((part) => (
        <label key={part}>
          <input
            type="checkbox"
            checked={parts.includes(part)}
            onChange={() =>
              onChange(all.filter((other) => parts.includes(other) !== (other === part)))}
          />
          {name(part)}
        </label>
      ))}
    </div>
  );
}
