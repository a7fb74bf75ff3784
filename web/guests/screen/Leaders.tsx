import { signed, t } from "../../core/language/i18n.ts";
import { sum } from "../../core/range.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { useTable } from "../../play/table/context.ts";
import { balance } from "../../play/table/figures.ts";
import { firstOf, type Row } from "../countdown.ts";

type Props = {
  rows: Row[];
  /**
   * "before" shows the standings from before the race, and "sorting" slides them to the new ones.
   */
  stage?: "before" | "sorting";
  /** Places better than this one are left blank. */
  from?: number;
  /** How many rows there is room for. */
  most?: number;
};

/** Names everybody who shares first place. */
function JointFirst({ rows }: { rows: Row[] }) {
  const [{ worth, face }] = rows;
  const { winners } = useTable().guestTotals!;
  // The table names only the first few guests, so `winners` gives the full count.
  const n = face === undefined ? rows.length : winners;
  const letters = sum(rows.map(({ name }) => name.length + 4));
  return (
    <div class="card happy joint-first">
      <p>
        {t("ceremony.joint_first", { n })}
        {" · "}
        {t("ceremony.chips", { chips: balance(worth), n: Math.abs(worth) })}
      </p>
      <ul style={{ "--letters": Math.sqrt(letters) }}>
        {rows.map((row) => (
          <li key={row.id}>
            <Name {...row} />
          </li>
        ))}
        {n > rows.length && <li>{t("ceremony.and_more", { n: n - rows.length })}</li>}
      </ul>
    </div>
  );
}

function Name({ name, face }: Row) {
  return (
    <span class="tag">
      {face !== undefined && <Face face={face} />}
      <span class="clipped">{name}</span>
    </span>
  );
}

/** Lists the best guests or teams. Their earlier places are not known, so those are left out. */
export function Leaders({ rows, stage, from = 1, most = 8 }: Props) {
  if (rows.length > most) {
    const told = from === 1 && stage !== "before";
    return told ? <JointFirst rows={firstOf(rows)} /> : null;
  }
  const before = [...rows].sort((a, b) => (b.worth - b.change) - (a.worth - a.change));
  const early = stage === "before";
  const many = rows.length > 6;
  const style = { "--rows": many ? Math.ceil(rows.length / 2) : rows.length };
  return (
    <ol class={`standings ${many ? "many" : "some"} ${stage ?? ""}`} style={style}>
      {(early ? before : rows).map((row, at) => {
        const { id, place, worth, change } = row;
        const down = before.indexOf(row) - at;
        return (
          <li key={id} style={{ "--down": down, "--row": down, "--column": 0 }}>
            {place < from
              ? <p class="card untold">?</p>
              : (
                <p class={place === 1 && !early ? "card happy" : "card"}>
                  <span class={`place metal-${early ? 0 : place}`}>{early ? "?" : place}</span>
                  <Name {...row} />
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
