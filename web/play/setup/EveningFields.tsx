// These controls choose an evening. The set-up page and the lobby both use them.
import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { NumberField, Segments, Switch } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import type { Answer } from "../../core/backend/index.ts";
import { t } from "../../core/language/i18n.ts";
import { LabFigures } from "./Lab.tsx";
import { BoardArt } from "../../graphics/board/BoardArt.tsx";
import type { About, Course, EveningChoice, LabReport, ListedBoard } from "../../wire.d.ts";
import { HouseForm } from "./HouseForm.tsx";
import { BoardCard } from "./BoardCard.tsx";
import { GameCards } from "./GameCards.tsx";
import { Stable } from "./PlayerList.tsx";

const DICE = ["digital", "real", "results"] as const;
const USUAL_FEE = 10;

type Props = {
  choice: EveningChoice;
  course: Course;
  about: About;
  onChange: (change: Partial<EveningChoice>) => void;
};

/** Asks who throws the dice. `beside` a real board, Galoppo's dice leave the pawns to people. */
export function DiceChoice({ choice: { dice }, beside, onChange }: Props & { beside?: boolean }) {
  const named = (kind: typeof dice) => beside && kind === "digital" ? "thrown" : kind;
  return (
    <>
      <Segments
        label={t("new.dice")}
        options={DICE}
        value={dice}
        onChange={(dice) => onChange({ dice })}
        show={(kind) => t(`dice.${named(kind)}`)}
      />
      <p class="hint">{t(`dice.${named(dice)}_hint`)}</p>
    </>
  );
}

/** Shows the choices that are always in sight: the game, any `boards` and the two side games. */
export function MainChoices(
  { choice, course, about, boards, onChange }: Props & { boards?: ListedBoard[] },
) {
  const [picking, setPicking] = useState(false);
  const pick = (board: string) => {
    setPicking(false);
    onChange({ board });
  };
  const { starting_money, loan, max_stake } = choice.house;
  const fee = Math.min(USUAL_FEE, Math.max(starting_money, loan ?? 0), max_stake ?? Infinity);
  return (
    <>
      <GameCards house={choice.house} about={about} onChange={(house) => onChange({ house })} />
      <div class="extras">
        {boards && (
          <button type="button" class="chosen-board" onClick={() => setPicking(true)}>
            <BoardCard course={course} />
            <Icon name="next" />
          </button>
        )}
        <Switch
          label={t("torneo.title")}
          hint={t("new.torneo_hint")}
          on={choice.tournament_fee !== null}
          onChange={(on) => onChange({ tournament_fee: on ? fee : null })}
        />
        <Switch
          label={t("schedina.title")}
          hint={t("new.schedina_hint")}
          on={choice.schedina}
          onChange={(schedina) => onChange({ schedina })}
        />
      </div>
      {picking && (
        <Dialog title={t("new.board")} onClose={() => setPicking(false)}>
          <div class="board-choice">
            {boards?.map((board) => (
              <button
                key={board.id}
                type="button"
                aria-pressed={JSON.stringify(board.course) === JSON.stringify(course)}
                onClick={() => pick(board.id)}
              >
                <BoardCard course={board.course} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

type MoreProps = Props & { horses: string[]; lab: Answer<LabReport>; diceAsked?: boolean };

/** Shows the choices that are folded away. `horses` are those that would run now. */
export function MoreChoices(
  { choice, course, about, horses, lab, diceAsked, onChange }: MoreProps,
) {
  const { house, tournament_fee } = choice;
  return (
    <>
      <div class="fields">
        <NumberField
          label={t("house.races")}
          value={house.races}
          max={1000}
          onChange={(races) => onChange({ house: { ...house, races: races! } })}
        />
        {tournament_fee !== null && (
          <NumberField
            label={t("torneo.fee")}
            value={tournament_fee}
            onChange={(tournament_fee) => onChange({ tournament_fee })}
          />
        )}
      </div>
      {!diceAsked && <DiceChoice {...{ choice, course, about, onChange }} />}
      <Stable horses={horses} about={about} onChange={(horses) => onChange({ horses })} />
      <details>
        <summary>{t("house.title")}</summary>
        <div class="stack">
          <HouseForm house={house} onChange={(house) => onChange({ house })} />
        </div>
      </details>
      <details>
        <summary>{t("lab.title")}</summary>
        {lab.data && (
          <div class="stack">
            <LabFigures report={lab.data} />
            <h3>{t("lab.landings")}</h3>
            <BoardArt course={course} heat={lab.data.laps[0].landings} label={t("lab.landings")} />
          </div>
        )}
      </details>
    </>
  );
}
