// A phone can sit down in the lobby without these parts. It downloads them while it waits there.
import { useEffect, useRef } from "preact/hooks";
import { lazyPart } from "../core/controls/lazy.tsx";
import { t } from "../core/language/i18n.ts";

export const Menu = lazyPart(async () => (await import("./Menu.tsx")).Menu);

export const Playing = lazyPart(
  async () => (await import("./Playing.tsx")).Playing,
  (failure) =>
    failure ?? <p class="paper row downloading" role="status">{t("table.connecting")}</p>,
);

/**
 * Downloads the parts as soon as they are `wanted`. A browser never asks again for a script that
 * failed, so after a failure the page reloads at the next phase, when the server has just answered.
 */
export function useFetchAhead(wanted: boolean, phase: string): void {
  const failed = useRef(false);
  useEffect(() => {
    if (wanted) Promise.all([Playing.fetch(), Menu.fetch()]).catch(() => failed.current = true);
  }, [wanted]);
  useEffect(() => {
    if (failed.current) location.reload();
  }, [phase]);
}
