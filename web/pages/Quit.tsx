// Stopping the server, for an owner who started it with a double-click and has no Ctrl-C.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Horse } from "../art/Horse.tsx";
import { Icon } from "../art/Icon.tsx";
import { backend } from "../backend/index.ts";
import { t } from "../lib/i18n.ts";
import { ConfirmButton } from "../ui/Dialog.tsx";
import { complain } from "../ui/Notices.tsx";

export const hasQuit = signal(false);

export function QuitButton() {
  const quit = () => backend.quit().then(() => hasQuit.value = true, complain);
  return (
    <ConfirmButton
      class="bare quit"
      label={t("quit.button")}
      question={t("quit.question")}
      onConfirm={quit}
    >
      <Icon name="power" />
      {t("quit.short")}
    </ConfirmButton>
  );
}

/** It offers nothing to press, since nothing would answer. */
export function Closed() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="has-quit">
      <div class="paper stack">
        <Horse horse={0} />
        <h1 ref={heading} tabIndex={-1}>{t("quit.closed")}</h1>
        <p>{t("quit.saved")}</p>
        <p>{t("quit.again")}</p>
      </div>
    </main>
  );
}
