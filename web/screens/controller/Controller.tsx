import { Offers } from "../race/Offers.tsx";

/** A phone's controls, from the gate to the last roll. Fills its parent's height. */
export function Controller() {
  return (
    <div class="controller">
      <Offers />
    </div>
  );
}
