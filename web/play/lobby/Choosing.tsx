// The host chooses the evening in the lobby, and begins it.
import { useEffect, useRef, useState } from "preact/hooks";
import { backend, useAbout, useBoards } from "../../core/backend/index.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { submitted, unfold } from "../../core/controls/fields.tsx";
import { clearComplaint, complain } from "../../core/controls/Notices.tsx";
import { t } from "../../core/language/i18n.ts";
import { LabWarnings, useLab } from "../setup/Lab.tsx";
import type { About, EveningChoice } from "../../wire.d.ts";
import { DemoButton } from "../demo/DemoButton.tsx";
import { SitForm } from "../joining/JoinForm.tsx";
import { AddBot } from "./AddBot.tsx";
import { MainChoices, MoreChoices } from "../setup/EveningFields.tsx";
import { useTable } from "../table/context.ts";

/** Returns the choice to show, which runs ahead of the table's while changes are on their way. */
function useChoice() {
  const { code, view: { game } } = useTable();
  const [ahead, setAhead] = useState<EveningChoice>();
  const waiting = useRef(0);
  const saved = useRef(Promise.resolve(true));
  useEffect(() => void (waiting.current || setAhead(undefined)), [game]);
  const { house, dice, schedina, tournament_fee } = game;
  const choice: EveningChoice = ahead ?? { house, dice, schedina, tournament_fee };
  const send = async (next: EveningChoice) => {
    try {
      await backend.chooseEvening(code, next);
      clearComplaint();
      return true;
    } catch (error) {
      complain(error);
      setAhead(undefined);
      return false;
    } finally {
      waiting.current--;
    }
  };
  // Requests go one after another, so that the last tap is the one that stands.
  const change = (changes: Partial<EveningChoice>) => {
    const next = { ...choice, ...changes };
    setAhead(next);
    waiting.current++;
    return saved.current = saved.current.then(() => send(next));
  };
  return { choice, change, settled: () => saved.current };
}

type MoreProps = {
  choice: EveningChoice;
  about: About;
  onSave: (choice: EveningChoice) => Promise<boolean>;
  onClose: () => void;
};

/** Names and numbers are wrong while half typed, so they are sent only when this dialog closes. */
function MoreDialog({ choice, about, onSave, onClose }: MoreProps) {
  const { view: { game: { course }, evening }, may } = useTable();
  const [draft, setDraft] = useState(choice);
  const horses = draft.horses ?? evening.horses;
  const lab = useLab(course.board, horses.length, draft.house);
  const leave = () => {
    onSave(draft);
    onClose();
  };
  return (
    <Dialog title={t("new.more")} onClose={leave}>
      {may("sit") && <SitForm />}
      <form
        class="stack"
        onSubmit={submitted(async () => await onSave(draft) && onClose())}
        onInvalidCapture={unfold}
      >
        <MoreChoices
          {...{ course, about, horses, lab }}
          choice={draft}
          onChange={(changes) => setDraft({ ...draft, ...changes })}
        />
        <LabWarnings lab={lab} />
        <button type="submit" class="primary">{t("lobby.done")}</button>
      </form>
    </Dialog>
  );
}

/** With `sitFirst`, the host's next step is to take a seat, so the last button stays plain. */
export function Choosing({ sitFirst }: { sitFirst: boolean }) {
  const { view: { game, evening }, may, act } = useTable();
  const [about, boards = []] = [useAbout().data, useBoards().data];
  const { choice, change, settled } = useChoice();
  const [more, setMore] = useState(false);
  const course = boards.find(({ id }) => id === choice.board)?.course ?? game.course;
  const begin = async () => {
    await settled();
    await act({ type: "begin", horses: choice.horses ?? evening.horses });
  };
  if (!about) return null;
  return (
    <>
      <MainChoices {...{ choice, course, about, boards }} onChange={change} />
      <div class="row">
        <AddBot />
        <button type="button" onClick={() => setMore(true)}>{t("new.more")}</button>
        <DemoButton />
        <button
          type="button"
          class={sitFirst ? "big" : "primary big"}
          disabled={!may("begin")}
          onClick={begin}
        >
          {t("lobby.begin")}
        </button>
      </div>
      {more && <MoreDialog {...{ choice, about }} onSave={change} onClose={() => setMore(false)} />}
    </>
  );
}
