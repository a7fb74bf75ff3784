import { useRef, useState } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";

/** Resolves to false if the device cannot share. Closing its share sheet is not a failure. */
async function share(url: string): Promise<boolean> {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}

/** Plain HTTP has no clipboard API, so there the field's text is copied the old way. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.hidden = false;
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** Opens the device's share sheet, or else copies the link and shows it. */
export function InviteButton({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copy_by_hand">();
  const invite = useSingleTap(async () => {
    if (!await share(link)) setOutcome(await copy(field.current!) ? "copied" : "copy_by_hand");
  });
  return (
    <div class="invite">
      <button type="button" class="gold" onClick={invite}>
        <Icon name="share" />
        {label}
      </button>
      <input
        ref={field}
        hidden={!outcome}
        aria-label={t("invite.link")}
        readOnly
        value={link}
        onClick={(event) => event.currentTarget.select()}
      />
      <small role="status">{outcome && t(`invite.${outcome}`)}</small>
    </div>
  );
}
