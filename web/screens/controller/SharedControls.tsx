/** A large screen's controls, from the gate to the last roll. */
export function SharedControls() {
  return null;
}
