import { signed, t } from "../../core/language/i18n.ts";
import type { Transfer } from "../../wire.d.ts";
import { PlayerTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { balance } from "../table/figures.ts";

type Props = { seat: number; lines: Transfer[]; change: number; total?: number; label: string };

/** Shows one player's lines for one race, closed by `total`: their chips or their standing. */
export function Account(
  { seat, lines, change, total, label }: Props,
) {
  const { horses } = useTable().view.evening;
  const own = lines.filter((line) => line.player === seat);
  return (
    <article class="account">
      <h3>
        <PlayerTag seat={seat} />
        <span class={change < 0 ? "loss" : "gain"}>{signed(change)}</span>
      </h3>
      <table>
        <tbody>
          {own.map(({ reason, horse, chips }) => (
            <tr key={`${reason} ${horse}`}>
              <th scope="row">
                {t(`reason.${reason}`, { horse: horse === null ? "" : horses[horse] })}
              </th>
              <td class={chips < 0 ? "loss" : "gain"}>{signed(chips)}</td>
            </tr>
          ))}
          {total !== undefined && (
            <tr class="total">
              <th scope="row">{label}</th>
              <td>{balance(total)}</td>
            </tr>
          )}
        </tbody>
      </table>
    </article>
  );
}
