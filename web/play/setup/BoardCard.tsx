import { t } from "../../core/language/i18n.ts";
import { BoardArt } from "../../graphics/board/BoardArt.tsx";
import type { Course } from "../../wire.d.ts";

/** Shows a board's picture, name and length. */
export function BoardCard({ course }: { course: Course }) {
  const { name, squares } = course.board;
  return (
    <>
      <BoardArt course={course} />
      <span>
        <strong>{name || t("new.board")}</strong>
        <small>{t("new.squares", { n: squares })}</small>
      </span>
    </>
  );
}
