import { useEffect, useRef, useState } from "preact/hooks";
import { spacedCode } from "../../core/codes.ts";
import { AS_TYPED, submitted } from "../../core/controls/fields.tsx";
import { LanguageButton } from "../../core/controls/Page.tsx";
import { myName } from "../../core/device.ts";
import { list, t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { FaceButton, FacePicker, freeFace, myFace } from "../../graphics/art/FacePicker.tsx";
import { Greeting } from "../club/Greeting.tsx";
import { useTakenFaces } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { guestAddress } from "../table/guestAddress.ts";
import { Doorstep, type Enter } from "./Knock.tsx";

/** The device remembers its `own` player's name and face. With `enter` this is the door's form. */
export function SitForm({ enter, own = Boolean(enter) }: { enter?: Enter; own?: boolean }) {
  const first = enter !== undefined;
  const { act } = useTable();
  const [name, setName] = useState(own ? myName.value : "");
  const [wanted, setWanted] = useState(myFace.value);
  const [sending, setSending] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (first && input.current?.focus()), []);
  const taken = useTakenFaces();
  const face = freeFace(taken, wanted);
  const join = async () => {
    if (!await act({ type: "sit", name, face })) return;
    if (own) [myName.value, myFace.value] = [name.trim(), face];
    setName("");
  };
  const sit = async () => {
    setSending(true);
    await (enter ? enter(name, join) : join());
    setSending(false);
  };
  const label = t(own ? "door.name" : "door.another");
  const picker = { face, taken, onPick: setWanted };
  return (
    <form class="stack" onSubmit={submitted(sit)}>
      <div class="inline-form">
        {first
          ? <Face key={face} face={face} mood="happy" />
          : <FaceButton label={t("new.pick_face")} {...picker} />}
        <input
          ref={input}
          aria-label={label}
          placeholder={label}
          required
          {...AS_TYPED}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        {!first && (
          <button type="submit" class={own ? "primary" : ""} disabled={sending}>
            {t(own ? "door.sit" : "door.add")}
          </button>
        )}
      </div>
      {first && (
        <>
          <FacePicker {...picker} />
          <button type="submit" class="primary big" disabled={sending}>{t("door.sit")}</button>
        </>
      )}
    </form>
  );
}

/** A device that has no seat sees this form first. */
export function JoinForm({ onWatch }: { onWatch: () => void }) {
  const { code, view, mine, may, act } = useTable();
  const names = view.seats.filter((seat) => seat.staying).map((seat) => seat.name);
  const { locked } = view.evening.settings;
  const waiting = mine.removed.length > 0 || mine.knock?.refused === false;
  const guestLink = view.game.phones && !locked && !waiting && `#/${guestAddress(code)}`;
  // This is true when the owner reopens a game for one screen in another browser.
  const ownGame = mine.owner && !view.game.phones;
  const host = () => act({ type: "take_host" });
  const shut = t(locked ? "refusal.table_locked" : guestLink ? "guests.table_full" : "door.full");
  return (
    <section class="door paper stack">
      <h2>{t("door.title", { code: spacedCode(code) })}</h2>
      {ownGame
        ? <button type="button" class="primary big" onClick={host}>{t("door.owner")}</button>
        : (
          <Doorstep shut={may("sit") ? undefined : shut}>
            {(enter) => (
              <Greeting>
                <SitForm enter={enter} />
              </Greeting>
            )}
          </Doorstep>
        )}
      {guestLink && !may("sit") && (
        <a class="button primary big" href={guestLink}>{t("guests.join")}</a>
      )}
      <div class="row centre">
        {guestLink && may("sit") && (
          <a class="button bare" href={guestLink}>{t("guests.instead")}</a>
        )}
        <button type="button" class="bare" onClick={onWatch}>{t("door.watch")}</button>
        {mine.owner && !ownGame && <button type="button" onClick={host}>{t("door.owner")}</button>}
        <LanguageButton />
      </div>
      {names.length > 0 && (
        <small>
          {t("door.here", { names: list(names), n: names.length })}
        </small>
      )}
    </section>
  );
}
