// A steward bets here for people who have no phone, one after another.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { submitted } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { number, signed, t } from "../../core/language/i18n.ts";
import { freeFace } from "../../graphics/art/FacePicker.tsx";
import { HorseTag } from "../../play/common/tags.tsx";
import { type Table, TableContext, useTable } from "../../play/table/context.ts";
import { useResultsWithheld } from "../../play/table/withheld.ts";
import type { GuestSlip } from "../../wire.d.ts";
import { GuestBetting } from "../phone/GuestBetting.tsx";
import { GuestTag } from "../tags.tsx";
import { Search, TeamField, useFound } from "./finding.tsx";
import { Meanwhile } from "./Meanwhile.tsx";
import { plain } from "./plan.ts";

/**
 * Shows a guest's betting screen. Their slip is not sent here, so it is fetched after each command.
 */
function Betting({ slip, onChange }: { slip: GuestSlip; onChange: () => void }) {
  const table = useTable();
  const actInGrandstand: Table["actInGrandstand"] = (command) =>
    table.actInGrandstand(command).finally(onChange);
  return (
    <TableContext.Provider value={{ ...table, actInGrandstand }}>
      <GuestBetting slip={slip} />
    </TableContext.Provider>
  );
}

function Standing({ slip }: { slip: GuestSlip }) {
  const { phase } = useTable().view.evening;
  const withheld = useResultsWithheld();
  const { chips, debt, bets, line } = slip;
  return (
    <div class="stack">
      <h3>
        <GuestTag line={slip.line} />
      </h3>
      {withheld ? <p>{t("organiser.showing")}</p> : (
        <p>
          <strong>{t("organiser.purse", { chips: number(chips), place: line.place })}</strong>
          {phase === "paid" && ` (${signed(line.change)})`}
          {debt > 0 && <small class="loss">{t("bet.debt", { n: debt })}</small>}
        </p>
      )}
      <ul class="lines">
        {bets.map(({ horse, stake }) => (
          <li key={horse}>
            <HorseTag horse={horse} />
            {number(stake)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Steward({ onClose }: { onClose: () => void }) {
  const { view: { evening }, guestTotals, actInGrandstand } = useTable();
  const [text, setText] = useState("");
  const [team, setTeam] = useState<number | null>(null);
  // The guest is tracked by name, which is all that is known of somebody who has just been added.
  const [serving, setServing] = useState<string>();
  const { found, ask } = useFound(serving ?? text, true);
  const named = (name: string) => found?.guests.find((it) => plain(it.line.name) === plain(name));
  const slip = serving === undefined ? undefined : named(serving);
  const name = text.trim();
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() =>
      page.current!.querySelector<HTMLElement>("input, button")?.focus()
    );
    return () => clearTimeout(timer);
  }, [!slip]);
  const add = async () => {
    const face = freeFace([], guestTotals?.guests ?? 0);
    if (!await actInGrandstand({ type: "join_stand", name, face, team, no_phone: true })) return;
    setServing(name);
    ask();
  };
  const type = (typed: string) => {
    setServing(undefined);
    setText(typed);
  };
  // Enter only finds a guest and never adds one, so that a typo cannot make a second purse.
  const serveMatch = () => {
    const only = found?.text === text && found.matches === 1 ? found.guests[0] : undefined;
    setServing((named(text) ?? only)?.line.name ?? text);
  };
  const betting = slip && evening.phase === "betting";
  return (
    <Dialog title={t("organiser.steward")} kind={betting ? "steward" : "tall"} onClose={onClose}>
      <Meanwhile />
      <div ref={page} class="stack">
        {slip
          ? (
            <>
              {betting
                ? <Betting key={slip.line.guest} slip={slip} onChange={ask} />
                : <Standing slip={slip} />}
              <button
                type="button"
                class="gold next"
                onClick={() => type("")}
              >
                {t("organiser.next")}
                <Icon name="next" />
              </button>
            </>
          )
          : (
            <form class="stack" onSubmit={submitted(serveMatch)}>
              <Search
                text={text}
                onText={type}
                found={found}
                onPick={(picked) => setServing(picked.line.name)}
              />
              {!name && <p class="hint">{t("organiser.steward_how")}</p>}
              {name && !named(name) && (
                <>
                  <TeamField team={team} onChange={setTeam} />
                  <button type="button" class="primary" onClick={add}>
                    <span class="clipped">{t("organiser.add_named", { name })}</span>
                  </button>
                </>
              )}
            </form>
          )}
      </div>
    </Dialog>
  );
}
