import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Regulars } from "../club/Regulars.tsx";
import { site, useAbout, useBoards } from "../core/backend/index.ts";
import { NumberField, Segments, submitted, Switch, unfold } from "../core/controls/fields.tsx";
import { Page } from "../core/controls/Page.tsx";
import { myName } from "../core/device.ts";
import { t } from "../core/language/i18n.ts";
import { LabFigures, LabWarnings, useLab } from "../editor/Lab.tsx";
import { myFace } from "../graphics/art/FacePicker.tsx";
import { useSilks } from "../graphics/art/silks.tsx";
import { BoardArt } from "../graphics/board/BoardArt.tsx";
import { useOwnClub } from "../play/club/own.ts";
import { HouseForm } from "../play/rules/HouseForm.tsx";
import { PlayerList, Stable } from "../play/setup/PlayerList.tsx";
import { chosenBoard, openTable, proposal } from "../play/setup/proposal.ts";
import type { About, ListedBoard, NewTable, OwnClub } from "../wire.d.ts";

const PRESETS = ["family", "classic"] as const;
const DICE = ["digital", "real", "results"] as const;

const nameOf = ({ course: { board } }: ListedBoard) =>
  board.name || t("new.squares", { n: board.squares });

type Props = { mode: string; about: About; boards: ListedBoard[]; club: OwnClub | null };

function Form({ mode, about, boards, club }: Props) {
  const proposed = proposal(mode, about);
  const presets = { family: proposed.house, classic: about.presets.classic };
  const [guests, setGuests] = useState(proposed.guests);
  const [named, setNamed] = useState<string[]>();
  const [boardId, setBoardId] = useState(chosenBoard.value);
  const [house, setHouse] = useState(proposed.house);
  const [dice, setDice] = useState<typeof DICE[number]>(proposed.dice);
  const [phones, setPhones] = useState(proposed.phones);
  const [schedina, setSchedina] = useState(false);
  const [torneo, setTorneo] = useState(false);
  const [fee, setFee] = useState(10);
  const [counts, setCounts] = useState(true);
  const [sending, setSending] = useState(false);
  const [showsBoard] = useState(boards.slice(1).some(({ id }) => id === boardId));
  const options = useRef<HTMLDetailsElement>(null);
  // When there is no name left to ask for, people have come here for the options.
  useLayoutEffect(() => {
    options.current!.open = proposed.guests.every((guest) => guest.name);
  }, []);

  const board = boards.find(({ id }) => id === boardId) ?? boards[0];
  const seated = guests.filter((guest) => guest.name.trim());
  const inClub = counts ? club : null;
  const stable = inClub?.stable.map((horse) => horse.name) ?? about.stable;
  useSilks(inClub?.stable.map((horse) => horse.silks) ?? []);
  const horses = named ?? stable.slice(0, about.fields[seated.length]);
  const lab = useLab(board.course.board, horses.length, house);
  const preset = PRESETS.find((name) =>
    JSON.stringify({ ...presets[name], races: house.races }) === JSON.stringify(house)
  );

  const open = () => {
    const body: NewTable = {
      guests: seated,
      horses: named ?? [],
      board: board.id,
      tournament_fee: torneo ? fee : null,
      house,
      dice,
      schedina,
      phones,
      club: inClub?.id ?? null,
    };
    chosenBoard.value = board.id;
    setSending(true);
    if (mode === "alone" && guests[0] && !guests[0].bot) {
      myName.value = guests[0].name.trim();
      myFace.value = guests[0].face!;
    }
    openTable(body, true).finally(() => setSending(false));
  };

  return (
    <form class="new-game stack" onSubmit={submitted(open)} onInvalidCapture={unfold}>
      <section class="paper stack">
        <h2>{t(phones ? "new.players_here" : "new.players")}</h2>
        {phones && <p class="hint">{t("new.phones_next")}</p>}
        {inClub && (
          <Regulars
            club={inClub}
            guests={guests}
            most={about.fields.length - 1}
            onChange={setGuests}
          />
        )}
        <PlayerList
          guests={guests}
          most={about.fields.length - 1}
          named={mode === "alone" && seated.every((guest) => guest.bot)}
          onChange={setGuests}
        />
      </section>
      <section class="paper stack">
        <Segments
          label={t("house.title")}
          options={PRESETS}
          value={preset}
          onChange={(name) => setHouse({ ...presets[name], races: house.races })}
          show={(name) => (
            <>
              {t(`house.${name}`)}
              <small>{t(`new.${name}_hint`)}</small>
            </>
          )}
        />
        {showsBoard && (
          <div class="chosen-board">
            <BoardArt course={board.course} />
            <p>
              <small>{t("new.board")}</small>
              <strong class="wrapped">{nameOf(board)}</strong>
            </p>
          </div>
        )}
        <details ref={options} class="options">
          <summary>{t("new.more")}</summary>
          <div class="stack">
            <h3>{t("new.evening")}</h3>
            <div class="pair">
              <Switch
                label={t("torneo.title")}
                hint={t("new.torneo_hint")}
                on={torneo}
                onChange={setTorneo}
              />
              <Switch
                label={t("schedina.title")}
                hint={t("new.schedina_hint")}
                on={schedina}
                onChange={setSchedina}
              />
            </div>
            <div class="fields">
              <NumberField
                label={t("house.races")}
                value={house.races}
                max={1000}
                onChange={(races) => setHouse({ ...house, races: races! })}
              />
              {torneo && (
                <NumberField
                  label={t("torneo.fee")}
                  value={fee}
                  onChange={(value) => setFee(value!)}
                />
              )}
            </div>
            <h3>{t("new.board")}</h3>
            <div class="board-choice" role="group" aria-label={t("new.board")}>
              {boards.map(({ id, course }, at) => (
                <button
                  key={id}
                  type="button"
                  aria-pressed={id === board.id}
                  onClick={() => setBoardId(id)}
                >
                  <BoardArt course={course} />
                  <span>{nameOf(boards[at])}</span>
                </button>
              ))}
            </div>
            <h3>{t("new.dice")}</h3>
            <Segments
              label={t("new.dice")}
              options={DICE}
              value={dice}
              onChange={setDice}
              show={(kind) => t(`dice.${kind}`)}
            />
            <p class="hint">{t(`dice.${dice}_hint`)}</p>
            {site ? <site.NoPhones /> : (
              <Switch
                label={t("new.phones")}
                hint={t("new.phones_hint")}
                on={phones}
                onChange={setPhones}
              />
            )}
            {club && (
              <Switch
                label={t("club.counts", { club: club.name })}
                on={counts}
                onChange={setCounts}
              />
            )}
            <Stable horses={horses} about={{ ...about, stable }} onChange={setNamed} />
            <details>
              <summary>{t("house.title")}</summary>
              <div class="stack">
                <HouseForm house={house} onChange={setHouse} />
              </div>
            </details>
            <details>
              <summary>{t("lab.title")}</summary>
              {lab.data && (
                <div class="stack">
                  <LabFigures report={lab.data} />
                  <h3>{t("lab.landings")}</h3>
                  <BoardArt
                    course={board.course}
                    heat={lab.data.laps[0].landings}
                    label={t("lab.landings")}
                  />
                </div>
              )}
            </details>
          </div>
        </details>
        <LabWarnings lab={lab} />
      </section>
      <div class="go">
        <button type="submit" class="primary big" disabled={sending}>
          {t(phones ? "new.open_table" : "new.start")}
        </button>
      </div>
    </form>
  );
}

export function NewGame({ mode }: { mode: string }) {
  const about = useAbout();
  const boards = useBoards();
  const club = useOwnClub();
  const refusal = about.refusal ?? boards.refusal ?? club.refusal;
  return (
    <Page title={t("new.title")}>
      {refusal && <p class="paper" role="alert">{refusal.text}</p>}
      {about.data && boards.data && club.data !== undefined && (
        <Form mode={mode} about={about.data} boards={boards.data} club={club.data} />
      )}
    </Page>
  );
}
