// This page lays out everything for a game at the kitchen table, for the browser's print dialog.
import { useMemo, useState } from "preact/hooks";
import { useAbout, useBoards } from "../core/backend/index.ts";
import { Segments, Switch } from "../core/controls/fields.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { Page } from "../core/controls/Page.tsx";
import { type Language, language, t } from "../core/language/i18n.ts";
import { languageNames, loadLanguage } from "../core/language/languages.ts";
import { go } from "../core/route.ts";
import { titleOf } from "../editor/Boards.tsx";
import { cleared } from "../editor/edits.ts";
import { useGeometry } from "../graphics/board/BoardArt.tsx";
import { chosenBoard } from "../play/setup/proposal.ts";
import type { About, ListedBoard } from "../wire.d.ts";
import { BoardSheets } from "./BoardSheets.tsx";
import { Bracket } from "./Bracket.tsx";
import { OWN_MARGINS, PartPicker } from "./options.tsx";
import { PalioPieces } from "./palio.tsx";
import { Horses, Markers, Receipts, Schedine } from "./pieces.tsx";
import type { Say } from "./Sheet.tsx";
import { RULE_SHEETS, Summary } from "./Summary.tsx";
import { PIECE, pieceScale, tiling, WIDE_MARGINS } from "./tiling.ts";

/** The least side of a square, in millimetres. */
const SIZES = { page: 0, pawns: PIECE, large: 36 };
const PIECES = [
  ["markers", Markers],
  ["horses", Horses],
  ["receipts", Receipts],
  ["schedine", Schedine],
  ["palio", PalioPieces],
  ["bracket", Bracket],
  ["summary", Summary],
] as const;
const PARTS = ["board", ...PIECES.map(([part]) => part)] as const;

function Kit(
  { about, boards, listed }: { about: About; boards: ListedBoard[]; listed: ListedBoard },
) {
  const [parts, setParts] = useState<readonly typeof PARTS[number][]>(PARTS);
  const [size, setSize] = useState<keyof typeof SIZES>("pawns");
  const [chosen, setLanguage] = useState<Language>();
  const [obstacles, setObstacles] = useState(true);
  const [thrifty, setThrifty] = useState(false);
  const [wideMargins, setWideMargins] = useState(OWN_MARGINS);

  const printed = chosen ?? language.value;
  const say: Say = (key, params) => t(key, params, printed);
  const course = useMemo(() => obstacles ? listed.course : cleared(listed.course), [
    listed,
    obstacles,
  ]);
  const geometry = useGeometry(course);
  const fit = wideMargins ? WIDE_MARGINS : 1;
  const plan = tiling(geometry, SIZES[size]);
  const scale = pieceScale(plan.square);
  const pieces = PIECES.filter(([part]) => parts.includes(part));
  const sheets: Record<string, number> = {
    board: plan.columns * plan.rows,
    summary: RULE_SHEETS.length,
  };
  const pages = parts.reduce((sum, part) => sum + (sheets[part] ?? 1), 0);

  return (
    <div class="kit">
      <div class="paper stack kit-options">
        <label class="field">
          <span>{t("print.board")}</span>
          <select value={listed.id} onChange={(e) => go(`print/${e.currentTarget.value}`, true)}>
            {boards.map(({ id, course }) => <option key={id} value={id}>{titleOf(course)}</option>)}
          </select>
        </label>
        <Segments
          label={t("print.size")}
          options={Object.keys(SIZES) as (keyof typeof SIZES)[]}
          value={size}
          onChange={setSize}
          show={(option) => {
            const { columns, rows, square } = tiling(geometry, SIZES[option]);
            return (
              <>
                {t(`print.size_${option}`)}
                <small>{t("print.pages", { n: columns * rows })}</small>
                <small>{t("print.square_size", { n: Math.floor(square * fit) })}</small>
              </>
            );
          }}
        />
        {scale < 1 && (
          <p class="hint">
            {t(plan.square < PIECE * scale ? "print.pieces_too_big" : "print.pieces_shrunk")}
          </p>
        )}
        <PartPicker all={PARTS} parts={parts} name={(it) => t(`print.${it}`)} onChange={setParts} />
        <Switch label={t("print.with_obstacles")} on={obstacles} onChange={setObstacles} />
        <Switch label={t("print.thrifty")} on={thrifty} onChange={setThrifty} />
        <Switch label={t("print.wide_margins")} on={wideMargins} onChange={setWideMargins} />
        <Segments<Language>
          label={t("print.language")}
          options={Object.keys(languageNames)}
          value={printed}
          onChange={(option) => loadLanguage(option).then(() => setLanguage(option), complain)}
          show={(option) => <span lang={option}>{languageNames[option].in}</span>}
        />
        <button type="button" class="primary big" disabled={!pages} onClick={() => print()}>
          <Icon name="print" />
          {t("print.go", { n: pages })}
        </button>
        <p class="hint">{t("print.advice")}</p>
      </div>
      <div
        class={thrifty ? "sheets thrifty" : "sheets"}
        lang={printed}
        style={{ "--fit": fit, "--pieces": scale }}
      >
        {parts.includes("board") && (
          <BoardSheets {...{ course, plan, say }} name={course.board.name} />
        )}
        {pieces.map(([part, Piece]) => <Piece key={part} say={say} about={about} />)}
      </div>
    </div>
  );
}

export function PrintKit({ board }: { board?: string }) {
  const about = useAbout();
  const boards = useBoards();
  const listed = boards.data?.find(({ id }) => id === (board ?? chosenBoard.value));
  const refusal = about.refusal ?? boards.refusal;
  return (
    <Page title={t("home.print")}>
      {refusal && <p class="paper" role="alert">{refusal.text}</p>}
      {board && boards.data && !listed && (
        <p class="paper" role="alert">{t("refusal.no_such_board")}</p>
      )}
      {about.data && boards.data && (
        <Kit about={about.data} boards={boards.data} listed={listed ?? boards.data[0]} />
      )}
    </Page>
  );
}
