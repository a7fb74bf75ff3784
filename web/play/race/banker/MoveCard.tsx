import { t } from "../../../core/language/i18n.ts";
import { say } from "../../../core/language/phrases.ts";
import { Die } from "../../../graphics/art/Die.tsx";
import { Obstacle, obstacleOf } from "../../../graphics/art/Obstacle.tsx";
import { where } from "../../../graphics/board/landmarks.ts";
import type { Rolled, Runner } from "../../../wire.d.ts";
import { HorseTag } from "../../common/tags.tsx";
import { useTable } from "../../table/context.ts";
import type { Scene } from "../../table/scene.ts";

/** A move says where a pawn belongs. It has no `roll` if it takes an undone roll back. */
type Move = Runner & { horse: number; roll?: Rolled };

export function lastMove({ action, log, view }: Scene): Move | undefined {
  if (action?.kind === "landed") return { ...action.roll, roll: action.roll };
  const entry = log.filter(({ move }) => move?.race === view.evening.number).at(-1);
  if (!entry) return undefined;
  if (entry.roll) return { ...entry.move!, roll: entry.move };
  const { horse } = view.turn!;
  return { horse, ...view.race!.runners[horse] };
}

/** Says where to put the pawn that has just moved. It stays until the next roll. */
export function MoveCard() {
  const table = useTable();
  const { game, race } = table.view;
  const move = lastMove(table);
  if (!move) {
    return (
      <div class="move-card">
        <h2>{t("move.line_up", { where: say(where(game, 0)) })}</h2>
        <small>{t("move.laps", { n: race!.laps })}</small>
      </div>
    );
  }
  const { horse, distance, status, roll } = move;
  const kind = obstacleOf(status)?.kind;
  return (
    <div class="move-card">
      <p>
        {t(roll ? "move.put" : "move.put_back")}
        <HorseTag horse={horse} />
        <span class="move-dice">
          {roll?.faces.map((face, at) => (
            <Die
              key={at}
              face={face}
              dropped={at === roll.dropped}
            />
          ))}
        </span>
      </p>
      <h2>{status === "finished" ? t("move.finished") : say(where(game, distance))}</h2>
      {kind && (
        <small>
          <Obstacle kind={kind} />
          {t(`obstacle.${kind}.does`)}
        </small>
      )}
    </div>
  );
}
