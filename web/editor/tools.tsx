// What a tap on the board does.
import { Icon } from "../art/Icon.tsx";
import { Obstacle } from "../art/Obstacle.tsx";
import { geometryOf } from "../board/geometry.ts";
import type { Point } from "../board/loops.ts";
import { t } from "../lib/i18n.ts";
import { Segments } from "../ui/fields.tsx";
import type { Course } from "../wire.d.ts";
import { appended, inserted, insertedAfter, removed, restarted, toggled } from "./edits.ts";

const TOOLS = ["hedge", "water", "pole", "move", "start", "add", "remove"] as const;
export type Tool = typeof TOOLS[number] | "trace";

const ICONS = { move: "hand", add: "plus", remove: "minus", trace: "pen" } as const;

/** A tap has a `point` and perhaps a `square`; the keyboard only has a square. */
export function used(tool: Tool, course: Course, square?: number, point?: Point): Course {
  if (tool === "trace") return appended(course, point ?? besideLast(course));
  if (tool === "add" && point) return inserted(course, point);
  if (square === undefined || tool === "move") return course;
  if (tool === "add") return insertedAfter(course, square);
  if (tool === "remove") return removed(course, square);
  return tool === "start" ? restarted(course, square) : toggled(course, square, tool);
}

/** One more step the way the last two squares go. */
function besideLast(course: Course): Point {
  const { centres, width, height, pitch } = geometryOf(course);
  if (!centres.length) return [width / 2, height / 2];
  const [x, y] = centres.at(-1)!;
  const [fromX, fromY] = centres.at(-2) ?? [x - pitch, y];
  return [2 * x - fromX, 2 * y - fromY];
}

function Picture({ tool }: { tool: Tool }) {
  if (tool === "hedge" || tool === "water" || tool === "pole") return <Obstacle kind={tool} />;
  return tool === "start" ? <span class="chequered" /> : <Icon name={ICONS[tool]} />;
}

export function Toolbox(props: { tool: Tool; photo: boolean; onChange: (tool: Tool) => void }) {
  return (
    <Segments<Tool>
      label={t("editor.tools")}
      options={props.photo ? ["trace", ...TOOLS] : TOOLS}
      value={props.tool}
      onChange={props.onChange}
      show={(tool) => (
        <>
          <Picture tool={tool} />
          {t(`editor.tool_${tool}`)}
        </>
      )}
    />
  );
}
