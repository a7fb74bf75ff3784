// Betting for people who have no phone, one after another.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { number, t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { freeFace } from "../../ui/FacePicker.tsx";
import { submitted } from "../../ui/fields.tsx";
import type { GuestSlip } from "../../wire.d.ts";
import { GuestTag, Search, TeamField, useFound } from "./finding.tsx";

const plain = (name: string) => name.normalize().toLowerCase().replace(/\s+/g, " ").trim();

function Window({ slip }: { slip: GuestSlip }) {
  const { view } = useTable();
  return (
    <>
      <h3>
        <GuestTag slip={slip} />
      </h3>
      <p role="status">
        {t("organiser.purse", { chips: number(slip.chips), place: slip.line.place })}
      </p>
      {view.evening.phase === "betting" ? null : <p>{t("organiser.closed")}</p>}
    </>
  );
}

export function Steward({ onClose }: { onClose: () => void }) {
  const { crowd, actInStand } = useTable();
  const [text, setText] = useState("");
  const [team, setTeam] = useState<number | null>(null);
  // By name, which is all that is known of somebody who has just been added.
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
    const face = freeFace([], crowd?.guests ?? 0);
    if (!await actInStand({ type: "join_stand", name, face, team, no_phone: true })) return;
    setServing(name);
    ask();
  };
  const type = (typed: string) => {
    setServing(undefined);
    setText(typed);
  };
  // Enter only ever finds: a slip of the finger must not give somebody a second purse.
  const serveMatch = () => {
    const only = found?.text === text && found.matches === 1 ? found.guests[0] : undefined;
    setServing((named(text) ?? only)?.line.name ?? text);
  };
  return (
    <Dialog title={t("organiser.steward")} kind="tall steward" onClose={onClose}>
      <div ref={page} class="stack">
        {slip
          ? (
            <>
              <Window key={slip.line.guest} slip={slip} />
              <div class="row end dialog-foot">
                <button type="button" class="gold" onClick={() => type("")}>
                  {t("organiser.next")}
                  <Icon name="next" />
                </button>
              </div>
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
