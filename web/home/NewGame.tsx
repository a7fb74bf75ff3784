import { useState } from "preact/hooks";
import { Regulars } from "../club/Regulars.tsx";
import { site, useAbout, useBoards } from "../core/backend/index.ts";
import { submitted, Switch, unfold } from "../core/controls/fields.tsx";
import { Page } from "../core/controls/Page.tsx";
import { myName } from "../core/device.ts";
import { t } from "../core/language/i18n.ts";
import { LabWarnings, useLab } from "../play/setup/Lab.tsx";
import { myFace } from "../graphics/art/FacePicker.tsx";
import { useSilks } from "../graphics/art/silks.tsx";
import { useOwnClub } from "../play/club/own.ts";
import { DiceChoice, MainChoices, MoreChoices } from "../play/setup/EveningFields.tsx";
import { PlayerList } from "../play/setup/PlayerList.tsx";
import { chosenBoard, openTable, proposal } from "../play/setup/proposal.ts";
import type { About, EveningChoice, ListedBoard, NewTable, OwnClub } from "../wire.d.ts";

/** Beside a `real` board, the board has been chosen already. */
type PageProps = { mode: string; real?: Pick<NewTable, "board" | "real_board"> };
type Props = PageProps & { about: About; boards: ListedBoard[]; club: OwnClub | null };

function Form({ mode, real, about, boards, club }: Props) {
  const [proposed] = useState(() => proposal(mode, about));
  const [guests, setGuests] = useState(proposed.guests);
  const [phones, setPhones] = useState(proposed.phones);
  const [choice, setChoice] = useState<EveningChoice>({
    ...proposed,
    board: chosenBoard.value,
    ...real,
  });
  const [counts, setCounts] = useState(true);
  const [sending, setSending] = useState(false);

  const board = boards.find(({ id }) => id === choice.board) ?? boards[0];
  const seated = guests.filter((guest) => guest.name.trim());
  const inClub = counts ? club : null;
  const stable = inClub?.stable.map((horse) => horse.name) ?? about.stable;
  useSilks(inClub?.stable.map((horse) => horse.silks) ?? []);
  const horses = choice.horses ?? stable.slice(0, about.fields[seated.length]);
  const lab = useLab(board.course.board, horses.length, choice.house);
  const choosing = {
    choice,
    course: board.course,
    about: { ...about, stable },
    onChange: (changes: Partial<EveningChoice>) => setChoice({ ...choice, ...changes }),
  };

  const open = () => {
    const body = { ...choice, guests: seated, board: board.id, phones, club: inClub?.id ?? null };
    if (!real) chosenBoard.value = board.id;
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
        {real && <DiceChoice {...choosing} beside />}
        <MainChoices {...choosing} boards={real ? undefined : boards} />
        <details class="options">
          <summary>{t("new.more")}</summary>
          <div class="stack">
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
            <MoreChoices {...choosing} diceAsked={Boolean(real)} horses={horses} lab={lab} />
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

export function NewGame(props: PageProps) {
  const about = useAbout();
  const boards = useBoards();
  const club = useOwnClub();
  const refusal = about.refusal ?? boards.refusal ?? club.refusal;
  return (
    <Page title={t("new.title")} back={props.real && "new/banker"}>
      {refusal && <p class="paper" role="alert">{refusal.text}</p>}
      {about.data && boards.data && club.data !== undefined && (
        <Form {...props} about={about.data} boards={boards.data} club={club.data} />
      )}
    </Page>
  );
}
