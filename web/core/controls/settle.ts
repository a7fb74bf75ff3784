import { useEffect, useState } from "preact/hooks";
import { clock } from "../clock.ts";

export const SETTLE_SECONDS = 0.5;

/**
 * Returns a class that blocks taps for a moment after `what` has appeared or changed. A tap that
 * comes so soon is a bounce, or was aimed at what stood in that place before.
 */
export function useSettling(what: unknown): "settling" | "" {
  const [settled, setSettled] = useState<{ what: unknown }>();
  useEffect(() => clock.after(SETTLE_SECONDS, () => setSettled({ what })), [what]);
  return settled && settled.what === what ? "" : "settling";
}
