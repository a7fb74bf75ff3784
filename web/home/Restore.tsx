// Opening a backup: what it will do, one confirmation, and then what it did.
import { useEffect, useState } from "preact/hooks";
import { backend } from "../core/backend/index.ts";
import { Dialog } from "../core/controls/Dialog.tsx";
import { submitted } from "../core/controls/fields.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { useSettling } from "../core/controls/settle.ts";
import { list, t } from "../core/language/i18n.ts";
import type { BackupPreview, ClubOutcome, Restored } from "../wire.d.ts";

const nameOf = (club: ClubOutcome) => club.name || t("backup.ladder_name");
const texts = (...lines: unknown[]) => lines.filter(Boolean) as string[];

function additions({ games, boards, clubs }: Restored): string[] {
  const ofClub = ({ name: club, change, evenings: n, members }: ClubOutcome) => {
    if (change !== "added" && change !== "extended") return [];
    if (!club || (change === "extended" && !n)) return [t("backup.ladder")];
    return texts(
      t(change === "added" ? "backup.club" : "backup.evenings", { club, n }),
      members.length && t("backup.members", { club, names: list(members) }),
    );
  };
  return texts(
    games && t("backup.games", { n: games }),
    boards && t("backup.boards", { n: boards }),
    ...clubs.flatMap(ofClub),
  );
}

function consequences(club: ClubOutcome): string[] {
  return texts(
    club.members.length && t("backup.back", { names: list(club.members) }),
    club.members_lost.length && t("backup.out", { names: list(club.members_lost) }),
    club.evenings_lost && t("backup.evenings_lost", { n: club.evenings_lost }),
    club.attempts_lost && t("backup.attempts_lost", { n: club.attempts_lost }),
  );
}

function Report({ heading, report }: { heading: string; report: Restored }) {
  const added = additions(report);
  const notes = texts(
    report.beside && t("backup.beside", { n: report.beside }),
    report.unreadable && t("backup.unreadable", { n: report.unreadable }),
    ...report.clubs.map((club) => {
      const params = { club: nameOf(club) };
      if (club.change === "chosen") return t("backup.chosen", params);
      return club.change === "put_back" &&
        [t("backup.put_back", params), ...consequences(club)].join(" ");
    }),
  );
  return (
    <>
      <p>
        <strong>{heading}</strong>
      </p>
      {added.length > 0 && <ul>{added.map((line) => <li key={line}>{line}</li>)}</ul>}
      {notes.map((line) => <p key={line}>{line}</p>)}
    </>
  );
}

type ChoiceProps = { preview: BackupPreview; chosen: string; onChoose: (club: string) => void };

function ClubChoice({ preview: { own_club: club, choices }, chosen, onChoose }: ChoiceProps) {
  const option = (id: string, title: string, hint: string, warnings: string[] = []) => (
    <label key={id}>
      <input
        type="radio"
        name="club"
        checked={chosen === id}
        onChange={() =>
          onChoose(id)}
      />
      <span>
        <strong>{title}</strong>
        <small>{hint} {warnings.length > 0 && <b>{warnings.join(" ")}</b>}</small>
      </span>
    </label>
  );
  return (
    <fieldset>
      <legend>{t("backup.which")}</legend>
      {option("", club ? t("backup.keep", { club }) : t("backup.keep_any"), t("backup.keep_how"))}
      {choices.map((it) =>
        option(
          it.club,
          t("backup.take", { club: nameOf(it) }),
          t(it.change === "put_back" ? "backup.take_back" : "backup.take_other"),
          consequences(it),
        )
      )}
    </fieldset>
  );
}

function Waiting({ text }: { text: string }) {
  return (
    <p>
      {text} <progress aria-hidden="true" />
    </p>
  );
}

type Props = { file: File; onRestored: () => void; onClose: () => void };

export function Restore({ file, onRestored, onClose }: Props) {
  const [preview, setPreview] = useState<BackupPreview>();
  const [chosen, setChosen] = useState("");
  const [done, setDone] = useState<Restored | "working">();
  const settling = useSettling(done ?? preview);
  const fail = (error: unknown) => {
    onClose();
    complain(error);
  };
  useEffect(() => void backend.previewBackup(file).then(setPreview, fail), [file]);
  const restore = () => {
    setDone("working");
    backend.restore(file, chosen || undefined).then(setDone, fail).then(onRestored);
  };

  const report = done === "working" ? undefined : done ?? preview?.usual;
  const adds = report && additions(report).length > 0;
  const asking = !done && preview && (adds || preview.choices.length > 0);
  const heading = () => {
    if (asking) return t(adds ? "backup.will" : "backup.will_nothing", { file: file.name });
    if (adds) return t("backup.did");
    return t(report?.clubs.length ? "backup.did_only" : "backup.nothing");
  };
  return (
    <Dialog title={t("backup.open")} kind="restore" onClose={onClose}>
      <div class="stack" role="status">
        {report
          ? <Report heading={heading()} report={report} />
          : <Waiting text={t(done ? "backup.adding" : "backup.reading", { file: file.name })} />}
      </div>
      {asking && (
        <form class="stack" onSubmit={submitted(restore)}>
          {preview.choices.length > 0 && (
            <ClubChoice preview={preview} chosen={chosen} onChoose={setChosen} />
          )}
          <div class={`row end ${settling}`}>
            <button type="button" onClick={onClose}>{t("ui.cancel")}</button>
            <button type="submit" class="primary">{t("backup.confirm")}</button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
