// These hooks ask the table for extras beyond the view: odds, suggested deals and dry runs.
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../core/backend/refusal.ts";
import type { Done, Request } from "../../wire.d.ts";
import { useTable } from "./context.ts";

/** This counts the components on the page that show each extra. `speaker` is a rank. */
const shown = { odds: 0, deals: 0, big_screen: 0, speaker: 0, choosing: 0 };

/** Asks for an extra while the component is visible. The table computes only what is asked for. */
export function useLook(extra: keyof typeof shown, wanted: boolean | number = true): void {
  const { connection } = useTable();
  useEffect(() => {
    const look = () => {
      const [odds, deals] = [shown.odds, shown.deals].map((n) => n > 0 && !document.hidden);
      // A hidden page still counts as a big screen, because it may be casting to a television.
      const [big_screen, attentive] = [shown.big_screen > 0, !document.hidden];
      const room = { big_screen, attentive, speaker: shown.speaker, choosing: shown.choosing > 0 };
      connection.tell({ type: "look", odds, deals, show: true, ...room });
    };
    shown[extra] += Number(wanted);
    const unsubscribe = connection.online.subscribe(look);
    document.addEventListener("visibilitychange", look);
    return () => {
      shown[extra] -= Number(wanted);
      unsubscribe();
      document.removeEventListener("visibilitychange", look);
      look();
    };
  }, [connection, wanted]);
}

/**
 * Returns what the table would answer to a command. While `stale`, the answer is to an earlier one.
 */
export function useDryRun(command: Request | null): { answer?: Done | Refusal; stale: boolean } {
  const { connection, view } = useTable();
  const asked = JSON.stringify(command);
  const [last, setLast] = useState<{ asked: string; answer: Done | Refusal }>();
  useEffect(() => {
    if (command) {
      connection.ask({ command, dry: true }).then((answer) => setLast({ asked, answer }));
    }
  }, [asked, view.evening.settings.paused]);
  return { answer: last?.answer, stale: last?.asked !== asked };
}
