import { useLayoutEffect, useState } from "preact/hooks";
import { ClubButton } from "../club/ClubButton.tsx";
import { Dialog, returnFocusTo } from "../core/controls/Dialog.tsx";
import { Switch } from "../core/controls/fields.tsx";
import { Icon, type IconName } from "../core/controls/Icon.tsx";
import { lazyPart } from "../core/controls/lazy.tsx";
import { LanguageButton } from "../core/controls/Page.tsx";
import { showChances, small } from "../core/device.ts";
import { type Key, t } from "../core/language/i18n.ts";
import { say } from "../core/language/phrases.ts";
import { GuestTools } from "../guests/organiser/doors.tsx";
import { Bracket } from "../play/common/Bracket.tsx";
import { RaceHereSwitch } from "../play/joining/BigScreen.tsx";
import { Invitation } from "../play/joining/Invitation.tsx";
import { Book } from "../play/menu/Book.tsx";
import { HostControls, PauseButton } from "../play/menu/HostControls.tsx";
import { Seats } from "../play/menu/Seats.tsx";
import { ExportButton } from "../play/results/finalButtons.tsx";
import { StoryDialog } from "../play/results/Story.tsx";
import { useTable } from "../play/table/context.ts";
import { useResultsWithheld } from "../play/table/withheld.ts";
import { TvButton } from "../play/television/TvButton.tsx";

const Fairness = lazyPart(async () => (await import("../play/menu/Fairness.tsx")).Fairness);

const LayingOut = lazyPart(async () => (await import("../play/setup/LayingOut.tsx")).LayingOut);

function Board() {
  return <LayingOut game={useTable().view.game} />;
}

function Log() {
  const { log } = useTable();
  if (!log.length) return <p>{t("menu.log_empty")}</p>;
  return (
    <ol class="lines">
      {[...log].reverse().map(({ id, phrase }) => (
        <li key={id} class={phrase.key === "log.undone" ? "undone" : ""}>{say(phrase)}</li>
      ))}
    </ol>
  );
}

const PANELS = {
  board: ["laying.menu", "board", Board],
  seats: ["seat.title", "crown", Seats],
  guests: ["organiser.guests", "people", GuestTools],
  invite: ["invite.button", "share", Invitation],
  book: ["book.title", "slip", Book],
  bracket: ["torneo.title", "cup", Bracket],
  log: ["menu.log", "book", Log],
  fairness: ["fair.title", "dice", Fairness],
} satisfies Record<string, [Key, IconName, unknown]>;

export function Menu({ onClose }: { onClose: () => void }) {
  const { view, mine, role, guestTotals } = useTable();
  const [open, setOpen] = useState<keyof typeof PANELS | "story">();
  const [opener] = useState(document.activeElement);
  // A panel replaces the dialog that opened it, so the menu itself must give the focus back.
  useLayoutEffect(() => returnFocusTo(opener), []);
  const withheld = useResultsWithheld();
  const begun = view.evening.phase !== "gathering";
  if (open === "story") return <StoryDialog onClose={onClose} />;
  if (open) {
    const [title, , Panel] = PANELS[open];
    return (
      <Dialog key={open} title={t(title)} onClose={onClose}>
        <Panel />
      </Dialog>
    );
  }
  const offered = {
    board: view.game.real_board,
    seats: !view.game.night,
    guests: mine.host && guestTotals?.guests && !view.game.night,
    invite: true,
    book: begun && !withheld && !view.game.night,
    bracket: view.tournament?.rounds.length,
    log: begun,
    fairness: begun,
  };
  const panelButton = (name: keyof typeof PANELS) =>
    Boolean(offered[name]) && (
      <button key={name} type="button" onClick={() => setOpen(name)}>
        <Icon name={PANELS[name][1]} />
        {t(PANELS[name][0])}
      </button>
    );
  const hosting = mine.host && view.evening.phase !== "ended";
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <div class="menu-grid">
        {hosting && begun && <PauseButton onDone={onClose} />}
        {(["board", "seats", "invite", "book", "bracket"] as const).map(panelButton)}
        {!withheld && <ClubButton />}
        <LanguageButton />
        <a class="button bare" href="#/">
          <Icon name="back" />
          {t("menu.home")}
        </a>
      </div>
      <RaceHereSwitch />
      {role !== "phone" && (
        <Switch
          label={t("show.chances")}
          on={showChances.value}
          onChange={(on) => showChances.value = on}
        />
      )}
      {begun && (
        <details>
          <summary>{t("menu.records")}</summary>
          <div class="menu-grid">
            {panelButton("log")}
            <button type="button" onClick={() => setOpen("story")}>
              <Icon name="chart" />
              {t("story.button")}
            </button>
            {panelButton("fairness")}
            {!withheld && <ExportButton />}
          </div>
        </details>
      )}
      {mine.host
        ? (
          <details>
            <summary>{t("menu.host_tools")}</summary>
            <div class="stack">
              {hosting && <HostControls onDone={onClose} />}
              <div class="menu-grid">
                {panelButton("guests")}
                <TvButton />
              </div>
            </div>
          </details>
        )
        : !small.value && <TvButton />}
    </Dialog>
  );
}
