import { Face } from "../../art/Face.tsx";
import { signed } from "../../lib/i18n.ts";
import { balance } from "../../screens/results/facts.ts";
import type { Row } from "../countdown.ts";

type Props = {
  rows: Row[];
  /** As they stood before the race, or sliding from there to where they stand. */
  stage?: "before" | "sorting";
  /** Places better than this one are left blank. */
  from?: number;
};

/** The best guests or teams. Their old places are not known, so those are left out. */
export function Leaders({ rows, stage, from = 1 }: Props) {
  const before = [...rows].sort((a, b) => (b.worth - b.change) - (a.worth - a.change));
  const early = stage === "before";
  const many = rows.length > 6;
  const style = { "--rows": many ? Math.ceil(rows.length / 2) : rows.length };
  return (
    <ol class={`standings ${many ? "many" : "some"} ${stage ?? ""}`} style={style}>
      {(early ? before : rows).map((row, at) => {
        const { id, name, face, place, worth, change } = row;
        const down = before.indexOf(row) - at;
        return (
          <li key={id} style={{ "--down": down, "--row": down, "--column": 0 }}>
            {place < from
              ? <p class="card untold">?</p>
              : (
                <p class={place === 1 && !early ? "card happy" : "card"}>
                  <span class={`place metal-${early ? 0 : place}`}>{early ? "?" : place}</span>
                  <span class="tag">
                    {face !== undefined && <Face face={face} />}
                    <span class="clipped">{name}</span>
                  </span>
                  <small>{!early && change !== 0 && signed(change)}</small>
                  <b>{balance(early ? worth - change : worth)}</b>
                </p>
              )}
          </li>
        );
      })}
    </ol>
  );
}
