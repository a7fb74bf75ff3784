import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Silk } from "../../graphics/art/silks.tsx";
import { PICKS } from "../betting/Schedina.tsx";
import { PlayerFace, PlayerTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { type BeatProps, SCHEDINA_MARKED } from "./moments.ts";

/**
 * Counts a seat's picks that are marked so far. From `SCHEDINA_MARKED` on, its points are final.
 */
function useChecked({ moment }: BeatProps): (seat: number) => number {
  const { beats, at } = useTable().ceremony!;
  return (seat) => {
    const own = beats.findIndex(({ kind, item }) => kind === "schedina" && item === seat);
    return own < at ? SCHEDINA_MARKED : own === at ? moment : 0;
  };
}

export function MarkedSchedina(props: BeatProps & { seat: number }) {
  const { view } = useTable();
  const { seat } = props;
  const checked = useChecked(props)(seat);
  const { schedina, hits } = view.result!.schedine.find((s) => s.schedina.player === seat)!;
  const points = hits.slice(0, checked).filter(Boolean).length;
  const marked = checked >= SCHEDINA_MARKED;
  return (
    <div class="card marked-schedina">
      <div class="scorer">
        <PlayerFace seat={seat} mood={marked ? points ? "happy" : "sad" : undefined} />
        <b key={points} class={marked ? "marked" : ""}>
          {t("ceremony.points", { n: points })}
        </b>
      </div>
      <ol>
        {[...schedina.podium, ...schedina.lamed].map((horse, pick) => (
          <li key={pick}>
            <small>{t(`place.${PICKS[pick]}`)}</small>
            <div class={pick >= checked ? "" : hits[pick] ? "hit" : "miss"}>
              <Horse horse={horse} bandaged={pick < checked && pick > 2 && hits[pick]} />
              <strong class="clipped">{view.evening.horses[horse]}</strong>
              <Icon name={pick < checked && hits[pick] ? "check" : "close"} />
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** One schedina is marked, above everybody's points so far. */
export function SchedinaBeat(props: BeatProps) {
  const { schedine } = useTable().view.result!;
  const checked = useChecked(props);
  return (
    <>
      <MarkedSchedina {...props} seat={props.beat.item!} />
      <ul class="entrants">
        {schedine.map(({ schedina: { player }, points }) => (
          <li key={player} class={`card ${player === props.beat.item ? "current" : ""}`}>
            <PlayerFace seat={player} />
            <b>{checked(player) >= SCHEDINA_MARKED ? points : "?"}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function SchedineTable() {
  const { view } = useTable();
  const marked = [...view.result!.schedine].sort((a, b) => b.points - a.points);
  return (
    <section class="stack">
      <h3>{t("schedina.title")}</h3>
      <div class="sideways" tabIndex={0}>
        <table class="schedine">
          <thead>
            <tr>
              <td />
              {PICKS.slice(0, 4).map((pick, at) => (
                <th key={at} scope="col" colSpan={at < 3 ? 1 : 2}>
                  {t(at < 3 ? `place.${pick}` : "schedina.lamed")}
                </th>
              ))}
              <th scope="col">{t("schedina.points")}</th>
            </tr>
          </thead>
          <tbody>
            {marked.map(({ schedina: { player, podium, lamed }, hits, points }) => (
              <tr key={player}>
                <th scope="row">
                  <PlayerTag seat={player} />
                </th>
                {[...podium, ...lamed].map((horse, at) => (
                  <td key={at} class={hits[at] ? "hit" : ""} title={view.evening.horses[horse]}>
                    <Silk horse={horse} />
                    {hits[at] && (
                      <>
                        <Icon name="check" />
                        <span class="unseen">{t("schedina.right")}</span>
                      </>
                    )}
                  </td>
                ))}
                <td>
                  <b>{points}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
