// This says where to put what on a real board, and what can serve as the pieces.
import { isKey, list, t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { range } from "../../core/range.ts";
import { Chip } from "../../graphics/art/Chip.tsx";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Obstacle } from "../../graphics/art/Obstacle.tsx";
import { type BoardInUse, knownBoard, where } from "../../graphics/board/landmarks.ts";
import { obstacleOn } from "../../graphics/board/obstacles.ts";
import { Plan } from "../../graphics/board/Plan.tsx";
import { OBSTACLES } from "../../rule_tables.ts";

export function LayingOut({ game }: { game: BoardInUse }) {
  const { board } = game.course;
  const kind = knownBoard(game) || game.real_board === "printed" ? game.real_board! : "other";
  const stuff = (piece: string) => {
    const key = `laying.${kind}.${piece}`;
    return t(isKey(key) ? key : "laying.any_marker");
  };
  return (
    <div class="laying-out">
      <Plan game={game} />
      <ul>
        <li>
          <Horse horse={0} />
          <p>
            <b>{t(`laying.${kind}.start`)}</b>
            <small>{stuff("pawns")}</small>
          </p>
        </li>
        {OBSTACLES.map(({ kind }) => {
          const squares = range(board.squares).filter((at) => obstacleOn(board, at) === kind);
          const [n, what] = [squares.length, t(`obstacle.${kind}.count`, { n: squares.length })];
          const places = knownBoard(game)
            ? list(squares.map((square) => say(where(game, square))))
            : t("where.squares", { n, squares: list(squares.map(String)) });
          return n > 0 && (
            <li key={kind}>
              <Obstacle kind={kind} />
              <p>
                <b>{t("laying.obstacles", { what, places })}</b>
                <small>{stuff(kind)}</small>
              </p>
            </li>
          );
        })}
        <li>
          <Chip />
          <p>
            <b>{t("laying.chips")}</b>
            <small>{stuff("chips")}</small>
          </p>
        </li>
      </ul>
    </div>
  );
}
