import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { useLab } from "../lab/Lab.tsx";
import { backend } from "../backend/index.ts";
import { asRefusal } from "../backend/refusal.ts";
import { t } from "../lib/i18n.ts";
import { go } from "../lib/route.ts";
import { FileButton } from "../ui/fields.tsx";
import { complain } from "../ui/Notices.tsx";
import type { About, BoardLimits, Course } from "../wire.d.ts";
import { Canvas } from "./Canvas.tsx";
import { useDraft } from "./draft.ts";
import * as edits from "./edits.ts";
import { LabPanel, ObstaclePanel, ShapePicker, SquareCount, type Trial } from "./panels.tsx";
import { SketchPad } from "./SketchPad.tsx";
import { FIRST_TOOL, type Tool, Toolbox, toolHint } from "./tools.tsx";
import { upload } from "./upload.ts";
import { CLOSEST, viewAt, WHOLE } from "./view.ts";

type Props = {
  /** Where unsaved work is kept. */
  slot: string;
  opened: Course;
  /** The board that saving changes; without one, saving makes a new board. */
  id?: string;
  wantsPhoto: boolean;
  about: About;
  limits: BoardLimits;
};

function useUndoKeys(travel: (by: number) => void) {
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
      if (!by || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      travel(by);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

export function Editor({ slot, opened, id, wantsPhoto, about, limits }: Props) {
  const { course, change, travel, ...draft } = useDraft(slot, opened);
  const { board, layout } = course;
  const [picked, setTool] = useState<Tool>(wantsPhoto ? "trace" : FIRST_TOOL);
  const [view, setView] = useState(WHOLE);
  const [redrawing, setRedrawing] = useState(false);
  const [busy, setBusy] = useState<"photo" | "saving" | null>(null);
  const [gone, setGone] = useState(false);
  const [trial, setTrial] = useState<Trial>({ horses: about.fields[4], laps: 0 });
  useUndoKeys(travel);

  const empty = !board.squares && !layout.photo;
  const sketching = redrawing || (empty && !wantsPhoto);
  const tool = picked === "trace" && !layout.photo ? FIRST_TOOL : picked;
  const lab = useLab(empty ? undefined : board, trial.horses);
  const landings = lab.data?.laps.find(({ laps }) => laps === trial.laps)?.landings;

  const takePhoto = (file: File) => {
    setBusy("photo");
    upload(backend.addPhoto, file, limits.photo_bytes).then((photo) => {
      change((course) => edits.photographed(course, photo));
      setTool("trace");
      setView(WHOLE);
      setRedrawing(false);
    }, complain).finally(() => setBusy(null));
  };
  const save = () => {
    const mistyped = document.querySelector<HTMLInputElement>(".settings input:invalid");
    if (mistyped) return void mistyped.reportValidity();
    setBusy("saving");
    const saved = id && !gone ? backend.changeBoard(id, course) : backend.createBoard(course);
    saved.then(() => {
      draft.forget();
      go("boards", true);
    }, (error) => {
      complain(error);
      if (["no_such_board", "creator_only"].includes(asRefusal(error).code)) setGone(true);
      setBusy(null);
    });
  };
  const photoButton = (
    <FileButton accept="image/jpeg,image/png,image/webp" onFile={takePhoto}>
      <Icon name="phone" />
      {t(busy === "photo" ? "editor.photo_busy" : "editor.photo_choose")}
    </FileButton>
  );

  const stage = () => {
    if (sketching) {
      return (
        <SketchPad
          onLoop={(stroke) => {
            change((old) => edits.drawn(old, stroke, limits.fewest_squares, limits.most_squares));
            setRedrawing(false);
            setView(WHOLE);
          }}
        />
      );
    }
    if (!empty) {
      const heat = landings?.length === board.squares ? landings : undefined;
      return (
        <Canvas
          {...{ course, tool, heat, view, change }}
          onView={setView}
          onTraced={() => setTool(FIRST_TOOL)}
        />
      );
    }
    return (
      <div class="canvas lawn">
        <p>{t("editor.photo_here")}</p>
        {photoButton}
        <small>{t("editor.photo_limits", { n: limits.photo_bytes / 2 ** 20 })}</small>
      </div>
    );
  };
  const step = (name: "undo" | "redo", by: number, possible: boolean) => (
    <button
      type="button"
      class={name}
      aria-label={t(`editor.${name}`)}
      disabled={!possible}
      onClick={() => travel(by)}
    >
      <Icon name="undo" />
    </button>
  );
  const lens = (name: "plus" | "minus", factor: number, limit: number) => (
    <button
      type="button"
      aria-label={t(`editor.zoom_${name}`)}
      disabled={empty || sketching || view.zoom === limit}
      onClick={() => setView(viewAt(view.zoom * factor, view.middle))}
    >
      <span class="lens">
        <Icon name={name} />
      </span>
    </button>
  );

  return (
    <div class="editor">
      <div class="workbench">
        <div class="stage">{stage()}</div>
        <div class="paper toolbox">
          <div class="actions">
            {step("undo", -1, draft.canUndo)}
            {step("redo", 1, draft.canRedo)}
            {lens("minus", 0.5, 1)}
            {lens("plus", 2, CLOSEST)}
            <button type="button" class="primary" disabled={empty || !!busy} onClick={save}>
              {t(gone ? "editor.save_new" : "editor.save")}
            </button>
          </div>
          {!empty && !sketching && (
            <>
              <Toolbox tool={tool} photo={layout.photo !== null} onChange={setTool} />
              <div class="advice">
                <p class="hint">{toolHint(tool)}</p>
                <ul class="warnings" aria-live="polite">
                  {lab.refusal && <li>{lab.refusal.text}</li>}
                </ul>
              </div>
            </>
          )}
        </div>
      </div>
      <div class="stack settings">
        <section class="paper stack">
          <h2>{t("editor.track")}</h2>
          <label class="field">
            <span>{t("editor.name")}</span>
            <input
              value={board.name}
              autocomplete="off"
              onInput={({ currentTarget: { value } }) =>
                change((course) => edits.renamed(course, value), "name")}
            />
          </label>
          {!empty && !layout.photo && <SquareCount {...{ course, change, limits }} />}
          <ShapePicker
            {...{ course, limits }}
            change={(edit) => {
              change(edit);
              setRedrawing(false);
            }}
          />
          {!empty && (
            <div class="row even">
              <button
                type="button"
                aria-pressed={redrawing}
                onClick={() => setRedrawing(!redrawing)}
              >
                <Icon name="pen" />
                {t("editor.redraw")}
              </button>
              {photoButton}
              <button type="button" onClick={() => change((old) => edits.restarted(old, 0, true))}>
                <Icon name="deal" />
                {t("editor.reverse")}
              </button>
              <button type="button" disabled={!draft.changed} onClick={draft.revert}>
                <Icon name="close" />
                {t("editor.revert")}
              </button>
            </div>
          )}
        </section>
        {!empty && (
          <>
            <ObstaclePanel {...{ course, change }} />
            <LabPanel {...{ lab, about, trial }} onTrial={setTrial} />
            <p id="editor-keys" class="keys">{t("editor.keys")}</p>
          </>
        )}
      </div>
    </div>
  );
}
