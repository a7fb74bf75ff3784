// This shows the coming throw at a live table.
import type { ComponentChildren } from "preact";
import { list, t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { obstacleOf } from "../../graphics/art/Obstacle.tsx";
import { Hand, Owl } from "../../graphics/art/Owl.tsx";
import { Throw } from "../../graphics/cameras/Throw.tsx";
import type { Cast, Moment } from "../../graphics/timeline/cast.ts";
import { SpursLeft } from "../palio/SpurChoices.tsx";
import { comingThrow } from "../palio/spurs.ts";
import { type Table, useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";

function outlook({ view, action, spots, openedAt }: Table, throwers: number[]): string | undefined {
  const turn = view.turn!;
  if (view.evening.phase === "gate" && openedAt === null) return t("show.first_throw");
  if (action?.kind === "waiting") {
    const obstacle = obstacleOf(spots[action.horse].status);
    return obstacle && t(`obstacle.${obstacle.kind}`);
  }
  const late = turn.rollers.filter((seat) => !throwers.includes(seat) && !view.seats[seat].bot);
  return !action && turn.overdue && late.length
    ? t("race.overdue", { names: list(namesOf(view, late), "disjunction") })
    : say(turn.outlook!);
}

type Props = { cast: Cast; moment: Moment; badge?: ComponentChildren };

export function Turn({ cast, moment, badge }: Props) {
  const table = useTable();
  const { view, stakes, action, hurried } = table;
  const { throwers, closeUp } = moment;
  const turn = view.turn!, horse = moment.up ?? turn.horse;
  if (hurried) {
    return (
      <p class="throw rest">
        <b>{t("show.rest")}</b>
      </p>
    );
  }
  const hand = throwers.length === 1 && stakes?.hands[throwers[0]];
  const owl = throwers.some((seat) => stakes?.owls[horse]?.includes(seat));
  const badges = (
    <>
      {badge}
      {throwers.length === 1 && <SpursLeft seat={throwers[0]} />}
      {owl && (
        <span class="badge owl-badge" role="img" aria-label={t("show.owl")}>
          <Owl />
        </span>
      )}
      {hand && (
        <span class="badge hand-badge" role="img" aria-label={t(`show.hand_${hand}`)}>
          <Hand kind={hand} />
        </span>
      )}
    </>
  );
  return (
    <Throw
      {...{ cast, horse, throwers, action, badges }}
      dice={comingThrow(table).dice}
      first={moment.atGate}
    >
      {closeUp && <strong>{t("show.big_throw")}</strong>} {outlook(table, throwers)}
    </Throw>
  );
}
