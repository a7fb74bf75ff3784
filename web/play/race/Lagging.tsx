import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { TableContext, useTable } from "../table/context.ts";

type Props = { seconds: number; on: unknown[]; children: ComponentChildren };

/**
 * Its children see the table only when one of `on` has changed, and then `seconds` late. A slow
 * television drops frames if the whole screen changes in a single one.
 */
export function Lagging({ seconds, on, children }: Props) {
  const table = useTable();
  const [shown, setShown] = useState(table);
  useEffect(() => clock.after(seconds, () => setShown(table)), on);
  return useMemo(
    () => <TableContext.Provider value={shown}>{children}</TableContext.Provider>,
    [shown],
  );
}
