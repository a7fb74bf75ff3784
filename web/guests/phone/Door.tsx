// A guest joins here with a name, a face and perhaps a team, or is told why they cannot.
import { useEffect, useRef, useState } from "preact/hooks";
import { submitted } from "../../core/controls/fields.tsx";
import { LanguageButton } from "../../core/controls/Page.tsx";
import { myName } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { go } from "../../core/route.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { FacePicker, myFace } from "../../graphics/art/FacePicker.tsx";
import { Doorstep, type Enter } from "../../play/joining/Knock.tsx";
import { useTable } from "../../play/table/context.ts";
import { guestAddress, linkedPass, linkedTeam } from "../../play/table/guestAddress.ts";

function Form({ enter }: { enter: Enter }) {
  const { view, act } = useTable();
  const teams = view.game.night?.teams ?? [];
  const [name, setName] = useState(myName.value);
  const [face, setFace] = useState(myFace.value);
  const [team, setTeam] = useState(linkedTeam(teams));
  const [sending, setSending] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (name || input.current?.focus()), []);
  const join = async () => {
    setSending(true);
    await enter(name, async () => {
      const joined = await act({ type: "join_stand", name, face, team });
      if (joined) [myName.value, myFace.value] = [name.trim(), face];
    });
    setSending(false);
  };
  return (
    <form class="stack" onSubmit={submitted(join)}>
      <div class="inline-form">
        <Face key={face} face={face} mood="happy" />
        <input
          ref={input}
          aria-label={t("door.name")}
          placeholder={t("door.name")}
          required
          autocomplete="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </div>
      {teams.length > 0 && (
        <select
          aria-label={t("guests.team")}
          value={team ?? ""}
          onChange={({ currentTarget: { value } }) => setTeam(value ? Number(value) : null)}
        >
          <option value="">{t("guests.no_team")}</option>
          {teams.map((name, team) => <option key={team} value={team}>{name}</option>)}
        </select>
      )}
      <FacePicker face={face} taken={[]} onPick={setFace} />
      <button type="submit" class="primary big" disabled={sending}>{t("guests.join")}</button>
    </form>
  );
}

function useWhyShut(): string | undefined {
  const { view, mine, guestTotals } = useTable();
  if (view.evening.settings.locked && !mine.host) return t("guests.locked");
  return guestTotals?.full ? t("refusal.grandstand_full", { most: guestTotals.guests }) : undefined;
}

export function Door({ onWatch }: { onWatch: () => void }) {
  const { code, view: { game: { night } }, mine, guest, may, act } = useTable();
  const [pass, shut] = [linkedPass(), useWhyShut()];
  useEffect(() => {
    if (!pass) return;
    act({ type: "use_pass", seat_pass: pass })
      .then(() => go(guestAddress(code), true));
  }, [pass]);
  // A race night always says whether it knows this device, so the form waits for that message.
  if (pass || (night && !guest)) return null;
  const watch = () => {
    onWatch();
    go(`t/${code}`, true);
  };
  return (
    <section class="door paper stack">
      <h2>{night?.name || t("guests.title")}</h2>
      <Doorstep shut={shut}>
        {(enter) => (
          <>
            {!night && <p class="hint">{t("guests.how")}</p>}
            <Form enter={enter} />
          </>
        )}
      </Doorstep>
      <div class="row centre">
        {may("sit") && <a class="button bare" href={`#/t/${code}`}>{t("door.sit")}</a>}
        <button type="button" class="bare" onClick={watch}>{t("door.watch")}</button>
        {mine.owner && !mine.host && (
          <button
            type="button"
            onClick={() => act({ type: "take_host" })}
          >
            {t("door.owner")}
          </button>
        )}
        <LanguageButton />
      </div>
    </section>
  );
}
