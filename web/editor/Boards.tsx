// This page lists the boards, and opens the editor.
import { useEffect } from "preact/hooks";
import { backend, useAbout, useAnswer, useBoards } from "../core/backend/index.ts";
import { ConfirmButton } from "../core/controls/Dialog.tsx";
import { FileButton } from "../core/controls/fields.tsx";
import { Icon, type IconName } from "../core/controls/Icon.tsx";
import { complain, notify } from "../core/controls/Notices.tsx";
import { Page } from "../core/controls/Page.tsx";
import { download } from "../core/download.ts";
import { t } from "../core/language/i18n.ts";
import { BoardArt } from "../graphics/board/BoardArt.tsx";
import { chosenBoard } from "../play/setup/proposal.ts";
import type { BoardLimits, Course, ListedBoard } from "../wire.d.ts";
import { forget, unsaved, unsavedSlots } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { blank, renamed } from "./edits.ts";
import { Tally } from "./panels.tsx";
import { withdrawSparePhotos } from "./photos.ts";
import { upload } from "./upload.ts";

const WAYS = [["shape", "board"], ["draw", "pen"], ["photo", "phone"]] as const;

export function titleOf({ board }: Course): string {
  return board.name || t("editor.untitled", { n: board.squares });
}

function Unsaved({ slot }: { slot: string }) {
  return unsaved(slot).value && <em class="ruling">{t("editor.unsaved")}</em>;
}

function Card({ listed, onDeleted }: { listed: ListedBoard; onDeleted: () => void }) {
  const { id, course, editable } = listed;
  const name = titleOf(course);
  const label = (action: "play" | "edit" | "copy" | "print" | "export", icon: IconName) => (
    <>
      <Icon name={icon} />
      {t(`editor.${action}`)}
      <span class="unseen">{` ${name}`}</span>
    </>
  );
  const file = `${course.board.name.replace(/[^\p{L}\p{N}]+/gu, "-") || id}.toml`;
  const remove = () =>
    backend.deleteBoard(id).then(() => forget(id), complain)
      .finally(onDeleted);
  return (
    <li class="paper stack">
      <BoardArt course={course} />
      <h3>{name}</h3>
      <Tally course={course} />
      <div class="row even">
        <a class="button gold" href="#/new/shared" onClick={() => chosenBoard.value = id}>
          {label("play", "play")}
        </a>
        {editable && (
          <a class="button" href={`#/boards/${id}`}>
            {label("edit", "pen")}
            <Unsaved slot={id} />
          </a>
        )}
      </div>
      <div class="small-actions">
        <a class="button bare" href={`#/boards/${id}/copy`}>
          {label("copy", "plus")}
          <Unsaved slot={`${id}/copy`} />
        </a>
        <a class="button bare" href={`#/print/${id}`}>{label("print", "print")}</a>
        <button
          type="button"
          class="bare"
          onClick={() => download(backend.boardFile(id), file).catch(complain)}
        >
          {label("export", "save")}
        </button>
        {editable && (
          <ConfirmButton
            class="bare"
            label={`${t("editor.delete")} ${name}`}
            question={t(unsaved(id).value ? "editor.delete_unsaved" : "editor.delete_sure")}
            onConfirm={remove}
          >
            <Icon name="bin" />
            {t("editor.delete")}
          </ConfirmButton>
        )}
      </div>
    </li>
  );
}

type ShelfProps = { boards: ListedBoard[]; limits: BoardLimits; reload: () => void };

function Shelf({ boards, limits, reload }: ShelfProps) {
  const importFile = (file: File) =>
    upload(backend.importBoard, file, limits.file_bytes)
      .then(({ course }) => notify(t("editor.imported", { name: titleOf(course) })), complain)
      .finally(reload);
  useEffect(withdrawSparePhotos, [unsavedSlots().join()]);
  // Unsaved work on a board that has since been deleted has no card in the list, so it is found
  // here.
  const stranded = unsavedSlots().filter((slot) =>
    !["new", ...boards.map(({ id }) => id)].includes(slot.split("/")[0])
  );
  return (
    <div class="stack boards">
      <nav class="starts" aria-label={t("editor.new")}>
        {WAYS.map(([way, icon]) => (
          <a key={way} class="paper" href={`#/boards/new/${way}`}>
            <Icon name={icon} />
            <strong>{t(`editor.way_${way}`)}</strong>
            <small>{t(`editor.way_${way}_hint`)}</small>
            <Unsaved slot={`new/${way}`} />
          </a>
        ))}
        <FileButton onFile={importFile}>
          <Icon name="open" />
          <strong>{t("editor.way_file")}</strong>
          <small>{t("editor.way_file_hint")}</small>
        </FileButton>
        {stranded.map((slot) => (
          <a key={slot} class="paper" href={`#/boards/${slot}`}>
            <Icon name="pen" />
            <strong>{titleOf(unsaved(slot).value!)}</strong>
            <small>{t("editor.stranded")}</small>
            <Unsaved slot={slot} />
          </a>
        ))}
      </nav>
      {[false, true].map((builtIn) => {
        const shown = boards.filter((listed) => listed.built_in === builtIn);
        return shown.length > 0 && (
          <section key={builtIn} class="stack">
            <h2>{t(builtIn ? "editor.built_in" : "editor.saved")}</h2>
            <ul class="shelf">
              {shown.map((listed) => <Card key={listed.id} listed={listed} onDeleted={reload} />)}
            </ul>
          </section>
        );
      })}
    </div>
  );
}

/** Returns the board that the editor opens at this route, if there is one. */
function opening(slot: string, usual: Course, listed?: ListedBoard): Course | null {
  if (slot === "new/shape") return renamed(usual, "");
  if (slot === "new/draw" || slot === "new/photo") return blank(0);
  // Changes outlive a board that someone else has deleted, and can be saved as a new one.
  if (!listed) return unsaved(slot).peek() && blank(0);
  const { course } = listed;
  if (!course.board.name || (slot === listed.id && listed.editable)) return course;
  return renamed(course, t("editor.copy_of", { name: course.board.name }));
}

/** `slot` is the rest of the route: nothing, `new/WAY`, `ID` or `ID/copy`. */
export function Boards({ slot }: { slot: string }) {
  const boards = useBoards();
  const limits = useAnswer(() => backend.boardLimits());
  const about = useAbout();
  const listed = boards.data?.find(({ id }) => id === slot.split("/")[0]);
  const original = listed?.editable && slot === listed.id ? listed : undefined;
  const content = () => {
    const refusal = boards.refusal ?? limits.refusal ?? about.refusal;
    if (refusal) return <p class="paper" role="alert">{refusal.text}</p>;
    if (!boards.data || !limits.data || !about.data) return null;
    if (!slot) return <Shelf boards={boards.data} limits={limits.data} reload={boards.reload} />;
    const opened = opening(slot, boards.data[0].course, listed);
    if (!opened) return <p class="paper" role="alert">{t("refusal.no_such_board")}</p>;
    const shared = { slot, opened, original, about: about.data, limits: limits.data };
    return <Editor {...shared} wantsPhoto={slot === "new/photo"} />;
  };
  const title = t(!slot ? "home.boards" : original ? "editor.title" : "editor.new");
  return <Page title={title} back={slot && "boards"}>{content()}</Page>;
}
