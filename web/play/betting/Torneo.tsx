import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { NumberField, submitted } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { useSinglePick } from "../../core/controls/taps.ts";
import { list, t } from "../../core/language/i18n.ts";
import type { Entry, Share, View } from "../../wire.d.ts";
import { Bracket } from "../common/Bracket.tsx";
import { Faces, Horses, HorseTag, usePresent } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";

function sharesOf(view: View, entry: Entry): string {
  return list(
    entry.shares.map(({ player, chips }) =>
      t("torneo.share", { player: view.seats[player].name, chips })
    ),
  );
}

/** Splits the fee as evenly as whole chips allow. Whoever invites pays the first odd chip. */
function split(fee: number, team: number[]): Share[] {
  return team.map((player, at) => ({
    player,
    chips: Math.floor(fee / team.length) + Number(at < fee % team.length),
  }));
}

export function TeamInvitations({ onAnswer }: { onAnswer: () => void }) {
  const { view, playing, act } = useTable();
  const asked = playing.flatMap((player) =>
    view.betting.choices[player].invitations.map((horse) => ({ player, horse }))
  );
  const settling = useSettling(asked.length);
  return (
    <div class={`invitations ${settling}`} aria-live="polite">
      {asked.map(({ player, horse }) => {
        const entry = view.tournament!.entries.find((entry) => entry.horse === horse)!;
        const answer = (agree: boolean) =>
          act({ type: "answer_team", player, horse, agree }).then(onAnswer);
        return (
          <div key={`${player} ${horse}`} class="offer">
            <p>
              {t("torneo.invited", {
                player: view.seats[player].name,
                horse: view.evening.horses[horse],
                shares: sharesOf(view, entry),
              })}
            </p>
            <div class="row">
              <button type="button" class="primary" onClick={() => answer(true)}>
                {t("torneo.join")}
              </button>
              <button type="button" onClick={() => answer(false)}>{t("deal.refuse")}</button>
            </div>
          </div>
        );
      })}
    </div>
  );
}

/** Shows the invitations that this seat is part of, while somebody else has yet to answer. */
export function AwaitedTeams({ seat }: { seat: number }) {
  const { view } = useTable();
  const entries = view.tournament?.entries.filter(({ shares, awaited }) =>
    awaited.length && !awaited.includes(seat) && shares.some((share) => share.player === seat)
  );
  return (
    <ul class="warnings" aria-live="polite">
      {entries?.map(({ horse, awaited }) => (
        <li key={horse}>
          {t("torneo.awaited", {
            horse: view.evening.horses[horse],
            names: list(namesOf(view, awaited)),
          })}
        </li>
      ))}
    </ul>
  );
}

type Props = { seat: number; onClose: () => void };

function Entries({ seat }: { seat: number }) {
  const { view, act } = useTable();
  return (
    <ul class="lines">
      {view.tournament!.entries.map((entry) => (
        <li key={entry.horse}>
          <HorseTag horse={entry.horse} />
          <small>
            {sharesOf(view, entry)}
            {entry.awaited.length > 0 &&
              ` · ${t("bet.waiting_for", { names: list(namesOf(view, entry.awaited)) })}`}
          </small>
          {entry.shares.some((share) => share.player === seat) && (
            <button
              type="button"
              class="bare"
              aria-label={t("torneo.withdraw", { horse: view.evening.horses[entry.horse] })}
              onClick={() => act({ type: "withdraw_entry", player: seat, horse: entry.horse })}
            >
              <Icon name="close" />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function EntryForm({ seat, onClose }: Props) {
  const { view, act } = useTable();
  const { fee } = view.tournament!;
  const [horse, setHorse] = useState<number>();
  const [shares, setShares] = useState(split(fee, [seat]));
  const others = usePresent().filter((other) => other !== seat);
  const team = shares.map((share) => share.player);
  const toggle = useSinglePick((player: number) =>
    setShares(
      split(
        fee,
        team.includes(player) ? team.filter((other) => other !== player) : [...team, player],
      ),
    )
  );
  const enter = async () =>
    await act({ type: "enter", player: seat, horse: horse!, shares }) && onClose();
  const free = view.betting.choices[seat].entries;
  if (!free.length) return <p>{t("torneo.cannot_enter")}</p>;
  return (
    <form class="stack" onSubmit={submitted(enter)}>
      <h3>{t("torneo.which")}</h3>
      <Horses horses={free} picked={horse === undefined ? [] : [horse]} onPick={setHorse} />
      {others.length > 0 && (
        <>
          <h3>{t("torneo.team")}</h3>
          <Faces seats={others} picked={team} onPick={toggle} />
        </>
      )}
      {team.length > 1 && (
        <div class="fields">
          {shares.map(({ player, chips }) => (
            <NumberField
              key={player}
              label={t("torneo.pays", { player: view.seats[player].name })}
              value={chips}
              onChange={(paid) =>
                setShares(
                  shares.map((share) => share.player === player ? { player, chips: paid! } : share),
                )}
            />
          ))}
        </div>
      )}
      <div class="row end dialog-foot">
        <button type="submit" class="primary" disabled={horse === undefined}>
          {team.length > 1 ? t("torneo.invite") : t("torneo.enter", { n: fee })}
        </button>
      </div>
    </form>
  );
}

export function TorneoDialog({ seat, onClose }: Props) {
  const { tournament } = useTable().view;
  return (
    <Dialog title={t("torneo.title")} onClose={onClose}>
      {tournament?.rounds.length === 0
        ? (
          <>
            <p class="hint">{t("torneo.how", { n: tournament.fee })}</p>
            <Entries seat={seat} />
            <EntryForm seat={seat} onClose={onClose} />
          </>
        )
        : <Bracket />}
    </Dialog>
  );
}
