// These panels hold the editor's settings, beside or below the board.
import { useMemo } from "preact/hooks";
import type { Answer } from "../core/backend/index.ts";
import { NumberField, Segments } from "../core/controls/fields.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { t } from "../core/language/i18n.ts";
import { Obstacle } from "../graphics/art/Obstacle.tsx";
import { BoardArt } from "../graphics/board/BoardArt.tsx";
import { LARGEST_LOOP, namedShape } from "../graphics/board/geometry.ts";
import { LabFigures, LabWarnings } from "../play/setup/Lab.tsx";
import { OBSTACLES } from "../rule_tables.ts";
import type { About, BoardLimits, Course, LabReport } from "../wire.d.ts";
import * as edits from "./edits.ts";
import type { Change } from "./history.ts";

const SHAPES = ["oval", "ring", "cross", "snake"] as const;

type Props = { course: Course; change: Change };

export function ShapePicker({ course, change, limits }: Props & { limits: BoardLimits }) {
  const { board, layout } = course;
  const samples = useMemo(
    () =>
      SHAPES.map((shape) => (
        <BoardArt key={shape} course={edits.reshaped(edits.blank(40), shape, 0)} />
      )),
    [],
  );
  const shape = edits.followsShape(course) ? namedShape(layout.shape, board.squares) : undefined;
  return (
    <div class="shapes">
      <Segments
        label={t("editor.shape")}
        options={SHAPES}
        value={shape}
        onChange={(to) => change((course) => edits.reshaped(course, to, limits.fewest_squares))}
        show={(shape) => (
          <>
            {samples[SHAPES.indexOf(shape)]}
            {t(`editor.shape_${shape}`)}
          </>
        )}
      />
      {shape && shape !== "snake" && board.squares > LARGEST_LOOP && (
        <p class="hint">{t("editor.folded", { n: LARGEST_LOOP })}</p>
      )}
    </div>
  );
}

export function SquareCount({ course, change, limits }: Props & { limits: BoardLimits }) {
  const { fewest_squares: fewest, most_squares: most } = limits;
  const { squares } = course.board;
  const resize = (count: number) => change((course) => edits.resized(course, count), "squares");
  // Most boards are small, so the slider gives those most of its length.
  const notches = 400, growth = Math.log(most / fewest) / notches;
  return (
    <div class="square-count">
      <NumberField
        label={t("editor.squares")}
        value={squares}
        min={fewest}
        max={most}
        onChange={(count) => resize(count!)}
      />
      <input
        type="range"
        tabIndex={-1}
        aria-label={t("editor.fewer_more")}
        aria-valuetext={String(squares)}
        max={notches}
        value={Math.log(squares / fewest) / growth}
        onInput={({ currentTarget: slider }) =>
          resize(Math.round(fewest * Math.exp(slider.valueAsNumber * growth)))}
      />
    </div>
  );
}

export function Tally({ course: { board } }: { course: Course }) {
  const counts = OBSTACLES.map(({ kind, key }) => ({ kind, n: board[key]?.length ?? 0 }));
  return (
    <p class="tally">
      <span>{t("editor.count", { n: board.squares })}</span>
      {counts.map(({ kind, n }) => (
        <span key={kind} role="img" aria-label={t(`obstacle.${kind}.count`, { n })}>
          <Obstacle kind={kind} />
          {n}
        </span>
      ))}
    </p>
  );
}

export function ObstaclePanel({ course, change }: Props) {
  return (
    <section class="paper stack">
      <h2>{t("editor.obstacles")}</h2>
      <Tally course={course} />
      <div class="row even">
        <button type="button" onClick={() => change(edits.scattered)}>
          <Icon name="dice" />
          {t("editor.scatter")}
        </button>
        <button type="button" onClick={() => change(edits.cleared)}>
          <Icon name="bin" />
          {t("editor.clear")}
        </button>
      </div>
    </section>
  );
}

/** `laps` is the race whose landings are shown on the board, or 0. */
export type Trial = { horses: number; laps: number };

type LabProps = {
  lab: Answer<LabReport>;
  about: About;
  trial: Trial;
  onTrial: (trial: Trial) => void;
};

export function LabPanel({ lab, about, trial, onTrial }: LabProps) {
  return (
    <section class="paper stack">
      <h2>{t("lab.title")}</h2>
      <label class="field">
        <span>{t("editor.lab_horses", { n: trial.horses })}</span>
        <input
          type="range"
          min={about.fewest_horses}
          max={about.stable.length}
          value={trial.horses}
          onInput={(event) => onTrial({ ...trial, horses: event.currentTarget.valueAsNumber })}
        />
      </label>
      {lab.data
        ? (
          <>
            <LabFigures report={lab.data} />
            <LabWarnings lab={lab} />
            <h3>{t("lab.landings")}</h3>
            <Segments
              label={t("lab.landings")}
              options={[0, ...lab.data.laps.map(({ laps }) => laps)]}
              value={trial.laps}
              onChange={(laps) => onTrial({ ...trial, laps })}
              show={(n) => n ? t("lab.laps", { n }) : t("editor.heat_off")}
            />
            {trial.laps > 0 && <p class="hint">{t("editor.heat_hint")}</p>}
          </>
        )
        : <p class="hint">{t("editor.lab_waits")}</p>}
    </section>
  );
}
