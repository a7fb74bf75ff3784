import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { useTable } from "../table/context.ts";
import { playerList, roundName, teamOf } from "../table/figures.ts";
import { HorseTag } from "./tags.tsx";

export function Bracket() {
  const { view, ceremony } = useTable();
  if (!view.tournament) return null;
  if (ceremony) return <p class="hint">{t("ceremony.withheld")}</p>;
  const { rounds, champion, prize } = view.tournament;
  const team = (horse: number) => playerList(view, teamOf(view, horse));
  return (
    <div class="stack">
      <div class="bracket" tabIndex={0}>
        {rounds.map((round, at) => (
          <section key={at}>
            <h3>{roundName(round)}</h3>
            <ul>
              {[...round.byes.map((horse) => [horse]), ...round.duels].map((pair) => (
                <li key={pair[0]}>
                  {pair.map((horse) => {
                    const out = round.through.length > 0 && !round.through.includes(horse);
                    return (
                      <div key={horse} class={out ? "out" : ""}>
                        <HorseTag horse={horse} />
                        {out && <span class="unseen">{t("torneo.out")}</span>}
                        <small class="clipped">
                          {pair.length > 1 ? team(horse) : `${team(horse)} · ${t("torneo.bye")}`}
                        </small>
                      </div>
                    );
                  })}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <p class={champion === null ? "hint" : "champion"}>
        {champion === null ? t("torneo.prize", { n: prize }) : (
          <>
            <Icon name="cup" />
            {t("torneo.champion", {
              horse: view.evening.horses[champion],
              team: team(champion),
              n: prize,
            })}
          </>
        )}
      </p>
    </div>
  );
}
