import { t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { BoardArt } from "../../graphics/board/BoardArt.tsx";
import type { Meeting } from "../../wire.d.ts";
import { goalText } from "./goals.ts";
import { Star } from "./Stars.tsx";

/** Shows a meeting's goals and rivals. */
export function Briefing({ meeting }: { meeting: Meeting }) {
  const { id, course, house, horses, goals, rivals } = meeting;
  return (
    <div class="briefing stack">
      <div class="venue">
        <BoardArt course={course} />
        <p>
          {t(`meeting.${id}.line`)}
          <small>
            {course.board.name} · {t("ladder.races", { n: house.races })} ·{" "}
            {t("ladder.horses", { n: horses })}
          </small>
        </p>
      </div>
      <ol class="goals">
        {goals.map((goal, at) => (
          <li key={at}>
            <Star />
            {goalText(goal)}
          </li>
        ))}
      </ol>
      <small>{t("ladder.extras")} {meeting.series === "palio" && t("ladder.judged")}</small>
      <ul class="rivals" aria-label={t("ladder.rivals")}>
        {rivals.map(({ id, name, face, bot }) => (
          <li key={id}>
            <Face face={face} bot={bot} />
            <p>
              <strong>{name}</strong>
              <small>{t(`rival.${id}`)}</small>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
