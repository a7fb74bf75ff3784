// At the end of a meeting, this screen replaces the evening's final standings.
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { useTableClub } from "../../play/club/context.tsx";
import { Recap } from "../../play/results/Recap.tsx";
import { Standings } from "../../play/results/Standings.tsx";
import { play } from "../../play/sound/output.ts";
import { useTable } from "../../play/table/context.ts";
import type { MeetingAtTable } from "../../wire.d.ts";
import { goalText } from "./goals.ts";
import { openMeeting } from "./opening.ts";
import { MOST_STARS, Stars } from "./Stars.tsx";

function headline({ terms, attempt: { stars } }: MeetingAtTable): string {
  if (!stars) return t("ladder.failed");
  if (terms.id === terms.series) return t(`ladder.topped.${terms.series}`);
  return t(stars === MOST_STARS ? "ladder.perfect" : "ladder.passed");
}

function Onward({ meeting: { number, terms, profile, attempt } }: { meeting: MeetingAtTable }) {
  const { mine } = useTable();
  const club = useTableClub().data?.club;
  const again = useSingleTap(() => openMeeting(club!.id, profile!, number));
  if (!club || !profile || !mine.host) return <a class="button" href="#/">{t("menu.home")}</a>;
  const ladder = `#/ladder/${profile}`, series = `${ladder}/${terms.series}`;
  const passed = attempt.stars > 0, last = terms.id === terms.series;
  return (
    <>
      {!passed && <a class="button" href={series}>{t("ladder.title")}</a>}
      {attempt.stars < MOST_STARS && (
        <button type="button" class={passed ? "" : "primary big"} onClick={again}>
          {t("ladder.again")}
        </button>
      )}
      {passed && (
        <a class="button primary big" href={last ? series : `${ladder}/${number + 1}`}>
          {t(last ? "ladder.title" : "ladder.next")}
        </a>
      )}
    </>
  );
}

/** `children` are the buttons that any evening ends with. */
export function Verdict(props: { meeting: MeetingAtTable; children: ComponentChildren }) {
  const { meeting, children } = props, { terms, attempt: { counts, met, stars, done } } = meeting;
  useEffect(() => void (stars && play("fanfare")), []);
  const buttons = (
    <>
      {children}
      <Onward meeting={meeting} />
    </>
  );
  return (
    <Recap title={headline(meeting)} buttons={buttons}>
      <div class="side-by-side">
        <div class="verdict" role="status">
          <Stars won={stars} />
          <div class="card">
            <small>{meeting.number}. {t(`meeting.${terms.id}`)}</small>
            {!counts ? <p>{t("ladder.void")}</p> : (
              <ol>
                {terms.goals.map((goal, at) => (
                  <li key={at} class={met[at] ? "met" : ""}>
                    <Icon name={met[at] ? "check" : "close"} />
                    <span class="unseen">{t(met[at] ? "ladder.met" : "ladder.missed")}:</span>
                    {goalText(goal)}
                    {done[at] !== null && !met[at] &&
                      ` (${t("ladder.count", { done: done[at], n: goal.n })})`}
                  </li>
                ))}
              </ol>
            )}
            {!stars && met.includes(true) && <small>{t("ladder.extras")}</small>}
          </div>
        </div>
        <Standings />
      </div>
    </Recap>
  );
}
