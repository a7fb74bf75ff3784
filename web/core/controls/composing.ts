/** Safari ends a composition before it reports the key that ended it, but gives it this code. */
const HANDLED_BY_INPUT_METHOD = 229;

/** The Enter that confirms a word in a Japanese or Chinese keyboard does nothing else. */
export function ignoreComposingEnter(): void {
  addEventListener("keydown", (event) => {
    const composing = event.isComposing || event.keyCode === HANDLED_BY_INPUT_METHOD;
    if (event.key !== "Enter" || !composing) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });
}
