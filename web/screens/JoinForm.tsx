import { useEffect, useRef, useState } from "preact/hooks";
import { Horse } from "../art/Horse.tsx";
import { myName } from "../lib/device.ts";
import { list, t } from "../lib/i18n.ts";
import { useTable } from "../table/context.ts";
import { submitted } from "../ui/fields.tsx";
import { LanguageButton } from "../ui/Page.tsx";

/** `first` is this device's own player, whose name is worth remembering. */
export function SitForm({ first }: { first?: boolean }) {
  const { act } = useTable();
  const [name, setName] = useState(first ? myName.value : "");
  const [sending, setSending] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (first && input.current?.focus()), []);
  const sit = async () => {
    setSending(true);
    if (await act({ type: "sit", name })) {
      if (first) myName.value = name.trim();
      setName("");
    }
    setSending(false);
  };
  const label = t(first ? "door.name" : "door.another");
  return (
    <form class="inline-form" onSubmit={submitted(sit)}>
      <input
        ref={input}
        aria-label={label}
        placeholder={label}
        required
        autocomplete="off"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class={first ? "primary" : ""} disabled={sending}>
        {t(first ? "door.sit" : "door.add")}
      </button>
    </form>
  );
}

/** What a device with no seat sees first. */
export function JoinForm({ onWatch }: { onWatch: () => void }) {
  const { code, view, mine, act } = useTable();
  const names = view.seats.filter((seat) => seat.staying).map((seat) => seat.name);
  return (
    <section class="door paper stack">
      <Horse horse={0} />
      <h2>{t("door.title", { code })}</h2>
      {names.length > 0 && (
        <p class="hint">{t("door.here", { names: list(names), n: names.length })}</p>
      )}
      {view.evening.settings.locked ? <p>{t("refusal.table_locked")}</p> : <SitForm first />}
      <div class="row centre">
        <button type="button" onClick={onWatch}>{t("door.watch")}</button>
        {mine.owner && (
          <button type="button" onClick={() => act({ type: "take_host" })}>
            {t("door.owner")}
          </button>
        )}
        <LanguageButton />
      </div>
      {names.length > 0 && <small>{t("door.had_seat")}</small>}
    </section>
  );
}
