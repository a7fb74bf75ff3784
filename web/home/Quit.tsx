// This stops the server, for an owner who started it with a double-click and has no Ctrl-C.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { backend } from "../core/backend/index.ts";
import { ConfirmButton } from "../core/controls/Dialog.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { t } from "../core/language/i18n.ts";
import { Horse } from "../graphics/art/Horse.tsx";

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

/** This screen has nothing to press, since the server has stopped. */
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
