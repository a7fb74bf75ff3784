import { useEffect, useState } from "preact/hooks";
import { ConfirmButton, Question } from "../core/controls/Dialog.tsx";
import { AS_TYPED, FileButton } from "../core/controls/fields.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { clearComplaint, complain } from "../core/controls/Notices.tsx";
import { t } from "../core/language/i18n.ts";
import { listen } from "../core/listen.ts";
import { photoUrl } from "../graphics/board/photo.ts";
import { useLab } from "../play/setup/Lab.tsx";
import type { About, BoardLimits, Course, ListedBoard, StoredPhoto } from "../wire.d.ts";
import { LensButtons, UndoButtons } from "./Actions.tsx";
import { Canvas } from "./Canvas.tsx";
import { cutOut, type Frame, UNCROPPED } from "./crop.ts";
import { Cropper } from "./Cropper.tsx";
import { useDraft } from "./draft.ts";
import * as edits from "./edits.ts";
import { LabPanel, ObstaclePanel, ShapePicker, SquareCount, type Trial } from "./panels.tsx";
import { addPhoto } from "./photos.ts";
import { useSaving } from "./saving.ts";
import { SceneryPicker } from "./SceneryPicker.tsx";
import { SketchPad } from "./SketchPad.tsx";
import { FIRST_TOOL, type Tool, Toolbox, toolHint } from "./tools.tsx";
import { WHOLE } from "./view.ts";

// Windows does not count HEIC as an image.
const PHOTOS = "image/*,.heic,.heif";

type Props = {
  /** Unsaved work is kept on the device under this name. */
  slot: string;
  opened: Course;
  /** Saving changes this board. Without one, saving makes a new board. */
  original?: ListedBoard;
  wantsPhoto: boolean;
  about: About;
  limits: BoardLimits;
};

export function Editor({ slot, opened, original, wantsPhoto, about, limits }: Props) {
  const { course, change, ...draft } = useDraft(slot, opened, original?.revision);
  const { save, saving, asNew } = useSaving(slot, draft.origin, original?.id);
  const { board, layout } = course;
  const [picked, setTool] = useState<Tool>(wantsPhoto ? "trace" : FIRST_TOOL);
  const [view, setView] = useState(WHOLE);
  const [redrawing, setRedrawing] = useState(false);
  const [frame, setFrame] = useState<Frame | null>(null);
  const [sending, setSending] = useState(false);
  const [replacement, setReplacement] = useState<{ make: () => void } | null>(null);
  const [trial, setTrial] = useState<Trial>({ horses: about.fields[4], laps: 0 });

  const empty = !board.squares && !layout.photo;
  const sketching = redrawing || (empty && !wantsPhoto);
  const cropping = layout.photo && !sketching ? frame : null;
  const tool = picked === "trace" && !layout.photo ? FIRST_TOOL : picked;
  const lab = useLab(board.squares ? board : undefined, trial.horses);
  const landings = lab.data?.laps.find(({ laps }) => laps === trial.laps)?.landings;

  // A photo that is still on its way would not survive a reload.
  useEffect(() => listen("beforeunload", (event) => sending && event.preventDefault()), [sending]);

  const showWhole = () => {
    setRedrawing(false);
    setFrame(null);
    setView(WHOLE);
  };
  const replaceTrack = (make: () => void) =>
    edits.isHandMade(course) ? setReplacement({ make }) : make();
  const sendPhoto = async (file: File | Promise<File>, use: (photo: StoredPhoto) => void) => {
    clearComplaint(); // it would lie over the photo, and take a tap meant for a square
    setSending(true);
    try {
      use(await addPhoto(await file, limits.photo_bytes));
      showWhole();
    } catch (error) {
      complain(error);
    }
    setSending(false);
  };
  const takePhoto = (file: File) =>
    replaceTrack(() =>
      sendPhoto(file, (photo) => {
        change((course) => edits.photographed(course, photo));
        setTool("trace");
      })
    );
  const crop = (frame: Frame) => {
    if (frame === UNCROPPED) return showWhole();
    const part = photoUrl(layout.photo!).then((url) => cutOut(url, frame));
    sendPhoto(
      part,
      (photo) =>
        change((now) => now.layout.photo === layout.photo ? edits.cropped(now, frame, photo) : now),
    );
  };
  const checkAndSave = () => {
    const mistyped = document.querySelector<HTMLInputElement>(".settings input:invalid");
    if (mistyped) mistyped.reportValidity();
    else save(course);
  };
  const photoButton = (
    <FileButton accept={PHOTOS} disabled={sending} onFile={takePhoto}>
      <Icon name="phone" />
      {t(sending ? "editor.photo_busy" : "editor.photo_choose")}
    </FileButton>
  );

  const stage = () => {
    if (sketching) {
      return (
        <SketchPad
          onLoop={(stroke) => {
            change((old) => edits.drawn(old, stroke, limits.fewest_squares, limits.most_squares));
            showWhole();
          }}
        />
      );
    }
    if (cropping) return <Cropper course={course} frame={cropping} onFrame={setFrame} />;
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
  const actions = () => {
    if (cropping) {
      return (
        <>
          <button type="button" class="worded" onClick={showWhole}>{t("ui.cancel")}</button>
          <button type="button" class="primary" disabled={sending} onClick={() => crop(cropping)}>
            {t(sending ? "editor.photo_busy" : "editor.crop_keep")}
          </button>
        </>
      );
    }
    return (
      <>
        <UndoButtons {...draft} />
        <LensButtons view={view} disabled={empty || sketching} onView={setView} />
        <button
          type="button"
          class="primary"
          disabled={empty || sending || saving}
          onClick={checkAndSave}
        >
          {t(asNew ? "editor.save_new" : "editor.save")}
        </button>
      </>
    );
  };
  // Too few squares is no fault while they are still being tapped.
  const tracing = tool === "trace" && board.squares < limits.fewest_squares;

  return (
    <div class="editor">
      <div class="workbench">
        <div class="stage">{stage()}</div>
        <div class="paper toolbox">
          <div class="actions">{actions()}</div>
          {!empty && !sketching && (
            <>
              {!cropping && (
                <Toolbox
                  tool={tool}
                  onChange={setTool}
                  onCrop={layout.photo ? () => setFrame(UNCROPPED) : undefined}
                />
              )}
              <div class="advice">
                <p class="hint">{cropping ? t("editor.crop_hint") : toolHint(tool)}</p>
                <ul class="warnings" aria-live="polite">
                  {lab.refusal && !tracing && <li>{lab.refusal.text}</li>}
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
              {...AS_TYPED}
              onInput={({ currentTarget: { value } }) =>
                change((course) => edits.renamed(course, value), "name")}
            />
          </label>
          {!empty && !layout.photo && <SquareCount {...{ course, change, limits }} />}
          <ShapePicker
            {...{ course, limits }}
            change={(edit) =>
              replaceTrack(() => {
                change(edit);
                showWhole();
              })}
          />
          {!empty && (
            <div class="row even">
              <button
                type="button"
                aria-pressed={redrawing}
                onClick={() => redrawing ? showWhole() : replaceTrack(() => setRedrawing(true))}
              >
                <Icon name="pen" />
                {t("editor.redraw")}
              </button>
              {photoButton}
              <button type="button" onClick={() => change((old) => edits.restarted(old, 0, true))}>
                <Icon name="deal" />
                {t("editor.reverse")}
              </button>
              {draft.changed && (
                <ConfirmButton
                  label={t("editor.revert")}
                  question={t("editor.revert_sure")}
                  onConfirm={draft.revert}
                >
                  <Icon name="close" />
                  {t("editor.revert")}
                </ConfirmButton>
              )}
            </div>
          )}
        </section>
        {!empty && (
          <>
            <ObstaclePanel {...{ course, change }} />
            <SceneryPicker {...{ course, change }} />
            <LabPanel {...{ lab, about, trial }} onTrial={setTrial} />
            <p id="editor-keys" class="keys">{t("editor.keys")}</p>
          </>
        )}
      </div>
      {replacement && (
        <Question
          label={t("editor.replace")}
          question={t(layout.photo ? "editor.replace_photo" : "editor.replace_drawing")}
          onConfirm={replacement.make}
          onClose={() => setReplacement(null)}
        />
      )}
    </div>
  );
}
