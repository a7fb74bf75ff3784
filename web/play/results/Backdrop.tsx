import { lazyPart } from "../../core/controls/lazy.tsx";

/** Shows the board's place behind the results. Plain colours stand in until its script arrives. */
export const Backdrop = lazyPart(
  async () => (await import("./Panorama.tsx")).Panorama,
  () => <div class="backdrop" />,
);
