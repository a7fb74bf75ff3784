/** Safari ends a composition before it reports the key that ended it, but gives it this code. */
const HANDLED_BY_INPUT_METHOD = 229;

/**
 * Stops the Enter that confirms a word on a Japanese or Chinese keyboard from doing anything else.
 */
export function ignoreComposingEnter(): void {
  addEventListener("keydown", (event) => {
    const composing = event.isComposing || event.keyCode === HANDLED_BY_INPUT_METHOD;
    if (event.key !== "Enter" || !composing) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });
}
