// A tool decides what a tap on the board does.
import { Segments } from "../core/controls/fields.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { t } from "../core/language/i18n.ts";
import { Obstacle, type ObstacleKind } from "../graphics/art/Obstacle.tsx";
import { geometryOf } from "../graphics/board/geometry.ts";
import type { Point } from "../graphics/board/loops.ts";
import { OBSTACLES } from "../rule_tables.ts";
import type { Course } from "../wire.d.ts";
import { appended, inserted, insertedAfter, removed, restarted, toggled } from "./edits.ts";

const KINDS = OBSTACLES.map(({ kind }) => kind);
const TOOLS = [...KINDS, "move", "start", "add", "remove"] as const;
export const FIRST_TOOL = TOOLS[0];
export type Tool = typeof TOOLS[number] | "trace";

const ICONS = { move: "hand", add: "plus", remove: "minus", trace: "pen", crop: "crop" } as const;

function isObstacle(tool: string): tool is ObstacleKind {
  return KINDS.some((kind) => kind === tool);
}

export function toolHint(tool: Tool): string {
  return t(isObstacle(tool) ? `obstacle.${tool}.hint` : `editor.tool_${tool}_hint`);
}

/** A tap has a `point` and perhaps a `square`; the keyboard only has a square. */
export function used(tool: Tool, course: Course, square?: number, point?: Point): Course {
  if (tool === "trace") return appended(course, point ?? besideLast(course));
  if (tool === "add" && point) return inserted(course, point);
  if (square === undefined || tool === "move") return course;
  if (tool === "add") return insertedAfter(course, square);
  if (tool === "remove") return removed(course, square);
  return tool === "start" ? restarted(course, square) : toggled(course, square, tool);
}

/** Returns the point one step further in the direction of the last two squares. */
function besideLast(course: Course): Point {
  const { centres, width, height, pitch } = geometryOf(course);
  if (!centres.length) return [width / 2, height / 2];
  const [x, y] = centres.at(-1)!;
  const [fromX, fromY] = centres.at(-2) ?? [x - pitch, y];
  return [2 * x - fromX, 2 * y - fromY];
}

function Picture({ tool }: { tool: Tool | "crop" }) {
  if (isObstacle(tool)) return <Obstacle kind={tool} />;
  return tool === "start" ? <span class="chequered" /> : <Icon name={ICONS[tool]} />;
}

type Props = {
  tool: Tool;
  onChange: (tool: Tool) => void;
  /** This is given only for a board on a photo. */
  onCrop?: () => void;
};

export function Toolbox({ tool, onChange, onCrop }: Props) {
  return (
    <Segments<Tool | "crop">
      label={t("editor.tools")}
      options={onCrop ? ["crop", "trace", ...TOOLS] : TOOLS}
      value={tool}
      onChange={(chosen) => chosen === "crop" ? onCrop!() : onChange(chosen)}
      show={(tool) => (
        <>
          <Picture tool={tool} />
          {t(isObstacle(tool) ? `obstacle.${tool}` : `editor.tool_${tool}`)}
        </>
      )}
    />
  );
}
