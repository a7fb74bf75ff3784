import { useEffect, useState } from "preact/hooks";
import { clock } from "../clock.ts";

export const SETTLE_SECONDS = 0.5;

/**
 * A class that lets no tap in for a moment after `what` has appeared or changed. A tap that soon
 * is a bounce, or was aimed at whatever stood in that place before.
 */
export function useSettling(what: unknown): "settling" | "" {
  const [settled, setSettled] = useState<{ what: unknown }>();
  useEffect(() => clock.after(SETTLE_SECONDS, () => setSettled({ what })), [what]);
  return settled && settled.what === what ? "" : "settling";
}
