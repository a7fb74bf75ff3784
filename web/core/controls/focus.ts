// Where the keyboard's focus can go, and where it goes when its control disappears.

const CONTROLS = "a[href], button, input, select, textarea, summary";
/** After screens have had their own say, and again once a slow table has answered. */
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

/** A control that a key has pressed may go or be disabled. The nearest one then takes the focus. */
export function keepFocusInSight(): void {
  let timers: ReturnType<typeof setTimeout>[] = [];
  addEventListener("click", (event) => {
    timers.forEach(clearTimeout);
    if (event.detail > 0 || event.target !== document.activeElement) return;
    const around = event.composedPath().filter((part) => part instanceof Element);
    timers = LOOK_AFTER_MS.map((ms) => setTimeout(() => rescueFocus(around), ms));
  }, { capture: true });
}
