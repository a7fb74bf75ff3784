import { signal } from "@preact/signals";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";

const full = signal(false);
document.addEventListener("fullscreenchange", () => full.value = !!document.fullscreenElement);

/** Asks for the full screen, which browsers allow only straight after a tap or a key. */
export function fillScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

/** This button is not shown in a browser that has no full-screen mode. */
export function FullScreenButton({ worded }: { worded?: boolean }) {
  if (!document.fullscreenEnabled) return null;
  const label = t(full.value ? "tv.leave_full" : "tv.full");
  return (
    <button
      type="button"
      class={worded ? "" : "bare roomy-only"}
      aria-label={label}
      title={worded ? undefined : label}
      onClick={() => full.value ? document.exitFullscreen() : fillScreen()}
    >
      <Icon name={full.value ? "shrink" : "fullscreen"} />
      {worded && label}
    </button>
  );
}
