// These pages come before the set-up of a game beside a real board: which board, and its lay-out.
import { useState } from "preact/hooks";
import { backend, useAnswer, useBoards } from "../core/backend/index.ts";
import { NumberField, submitted } from "../core/controls/fields.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { Page } from "../core/controls/Page.tsx";
import { useSingleTap } from "../core/controls/taps.ts";
import { t } from "../core/language/i18n.ts";
import { go } from "../core/route.ts";
import { blank, scattered } from "../editor/edits.ts";
import { Plan } from "../graphics/board/Plan.tsx";
import { BoardCard } from "../play/setup/BoardCard.tsx";
import { LayingOut } from "../play/setup/LayingOut.tsx";
import type { GameView, ListedBoard } from "../wire.d.ts";
import { NewGame } from "./NewGame.tsx";

type Kind = NonNullable<GameView["real_board"]>;

const KINDS: Kind[] = ["monopoly", "ludo", "printed", "other"];
/** Each answer has its text, its kind of board, and the built-in board that fits it. */
const ANSWERS = [
  ["monopoly", "monopoly", "piazza"],
  ["ludo_40", "ludo", "quadrifoglio"],
  ["ludo_52", "ludo", "girandola"],
  ["printed", "printed", "ippodromo"],
] as const;

function WhichBoard({ boards }: { boards: ListedBoard[] }) {
  return (
    <div class="which-board">
      {ANSWERS.map(([name, real_board, board]) => (
        <a
          key={name}
          class="button"
          href={`#/new/banker/${real_board}${name === "printed" ? "" : `/${board}`}`}
        >
          <Plan game={{ real_board, course: boards.find(({ id }) => id === board)!.course }} />
          <span>
            <strong>{t(`which.${name}`)}</strong>
            <small>{t(`which.${name}_hint`)}</small>
          </span>
        </a>
      ))}
      <a class="button" href="#/new/banker/other">
        <Icon name="board" />
        <span>
          <strong>{t("which.other")}</strong>
          <small>{t("which.other_hint")}</small>
        </span>
      </a>
    </div>
  );
}

/** Makes and saves a board of the length that is typed, unless this page has made one already. */
function CountSquares({ boards }: { boards: ListedBoard[] }) {
  const [squares, setSquares] = useState(40);
  const limits = useAnswer(() => backend.boardLimits()).data;
  const make = useSingleTap(async () => {
    const made = boards.find(({ course: { board }, editable }) =>
      editable && !board.name && board.squares === squares
    );
    try {
      go(`new/banker/other/${(made ?? await backend.createBoard(scattered(blank(squares)))).id}`);
    } catch (error) {
      complain(error);
    }
  });
  return (
    <form class="paper stack" onSubmit={submitted(make)}>
      <p>{t("which.count_hint")}</p>
      <NumberField
        label={t("which.count")}
        value={squares}
        min={limits?.fewest_squares}
        max={limits?.most_squares}
        onChange={(typed) => setSquares(typed!)}
      />
      <div class="row end">
        <a class="button bare" href="#/boards">{t("which.trace")}</a>
        <button type="submit" class="primary">{t("which.place")}</button>
      </div>
    </form>
  );
}

function OneOf({ kind, boards }: { kind: Kind; boards: ListedBoard[] }) {
  const offered = boards.filter(({ built_in }) => kind === "printed" || !built_in);
  return (
    <>
      {kind !== "printed" && <CountSquares boards={boards} />}
      <div class="which-board">
        {offered.map(({ id, course }) => (
          <a key={id} class="button" href={`#/new/banker/${kind}/${id}`}>
            <BoardCard course={course} />
          </a>
        ))}
      </div>
    </>
  );
}

/** The route names the kind of board, then the board, and then says that it is laid out. */
export function RealBoard({ path: [named, id, laidOut] }: { path: string[] }) {
  const { data: boards, refusal } = useBoards();
  const kind = KINDS.find((kind) => kind === named);
  const course = boards?.find((board) => board.id === id)?.course;
  if (!boards || !kind || !course) {
    return (
      <Page title={t("which.title")} back={kind && "new/banker"}>
        {refusal && <p class="paper" role="alert">{refusal.text}</p>}
        <div class="new-game stack">
          {boards && (kind ? <OneOf {...{ kind, boards }} /> : <WhichBoard boards={boards} />)}
        </div>
      </Page>
    );
  }
  if (laidOut) return <NewGame mode="banker" real={{ real_board: kind, board: id }} />;
  return (
    <Page title={t("laying.title")} back="new/banker">
      <div class="new-game stack">
        <section class="paper stack">
          <LayingOut game={{ real_board: kind, course }} />
          {kind === "printed" && (
            <a class="button" href={`#/print/${id}`}>
              <Icon name="print" />
              {t("laying.print")}
            </a>
          )}
        </section>
        <div class="go">
          <a class="button primary big" href={`#/new/banker/${kind}/${id}/players`}>
            {t("laying.done")}
          </a>
        </div>
      </div>
    </Page>
  );
}
