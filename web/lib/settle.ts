import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 500;

/**
 * A class that lets no tap in for a moment after `what` has appeared or changed. A tap that soon
 * is a bounce, or was aimed at whatever stood in that place before.
 */
export function useSettling(what: unknown): "settling" | "" {
  const [settled, setSettled] = useState<{ what: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ what }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [what]);
  return settled && settled.what === what ? "" : "settling";
}
