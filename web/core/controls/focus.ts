// This module finds what can take the keyboard's focus, and moves it when its control disappears.

const CONTROLS = "a[href], button, input, select, textarea, summary";
/** The focus is checked once a screen has had time to set it, and again after a slow answer. */
const LOOK_AFTER_MS = [250, 1500];

function usable(control: HTMLElement): boolean {
  const folded = (control.matches("summary") ? control.parentElement! : control)
    .parentElement!.closest("details:not([open])");
  return control.tabIndex >= 0 && !folded && !control.matches(":disabled") &&
    !control.closest("[inert]") && control.getClientRects().length > 0 &&
    getComputedStyle(control).visibility === "visible";
}

export function controlsIn(frame: Element): HTMLElement[] {
  return [...frame.querySelectorAll<HTMLElement>(CONTROLS)].filter(usable);
}

function rescueFocus(around: Element[]): void {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.matches(":disabled")) return;
  around.flatMap((frame) => frame.isConnected ? controlsIn(frame) : [])[0]?.focus();
}

/**
 * Moves the focus to the nearest control when the one that a key pressed is removed or disabled.
 */
export function keepFocusInSight(): void {
  let timers: ReturnType<typeof setTimeout>[] = [];
  addEventListener("click", (event) => {
    timers.forEach(clearTimeout);
    if (event.detail > 0 || event.target !== document.activeElement) return;
    const around = event.composedPath().filter((part) => part instanceof Element);
    timers = LOOK_AFTER_MS.map((ms) => setTimeout(() => rescueFocus(around), ms));
  }, { capture: true });
}
