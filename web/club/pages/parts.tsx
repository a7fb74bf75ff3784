// Several of a club's pages show these small components.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { AS_TYPED } from "../../core/controls/fields.tsx";
import { type Key, t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { DESIGNS, JerseyPicture } from "../../graphics/art/silks.tsx";
import { useClub } from "./context.ts";

type Look = { face: number; silks: number };

/** Shows a face above its silks. */
export function Portrait({ face, silks, mood }: Look & { mood?: "happy" }) {
  return (
    <span class="club-portrait">
      <JerseyPicture design={silks} />
      <Face face={face} mood={mood} />
    </span>
  );
}

/** Opens the member's own page. */
export function MemberButton({ id }: { id: string }) {
  const { member, showMember } = useClub();
  const { face, name } = member(id);
  return (
    <button type="button" class="bare tag" onClick={() => showMember(id)}>
      <Face face={face} />
      <span class="wrapped">{name}</span>
    </button>
  );
}

export function SilksPicker({ silks, onPick }: { silks: number; onPick: (silks: number) => void }) {
  const group = useId();
  return (
    <div class="face-picker" role="radiogroup" aria-label={t("club.silks")}>
      {range(DESIGNS).map((design) => (
        <label key={design}>
          <input
            type="radio"
            name={group}
            aria-label={t(`silks.${design}` as Key)}
            checked={design === silks}
            onChange={() => onPick(design)}
          />
          <JerseyPicture design={design} />
        </label>
      ))}
    </div>
  );
}

type NameProps = { name: string; onName: (name: string) => void; children?: ComponentChildren };

export function NameField({ name, onName, children }: NameProps) {
  return (
    <div class="inline-form club-name">
      {children}
      <input
        aria-label={t("new.name")}
        placeholder={t("new.name")}
        required
        {...AS_TYPED}
        value={name}
        onInput={(event) => onName(event.currentTarget.value)}
      />
    </div>
  );
}
