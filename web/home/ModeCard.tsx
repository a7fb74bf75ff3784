import { useState } from "preact/hooks";
import { backend } from "../core/backend/index.ts";
import { complain } from "../core/controls/Notices.tsx";
import { t } from "../core/language/i18n.ts";
import { Chip } from "../graphics/art/Chip.tsx";
import { Die } from "../graphics/art/Die.tsx";
import { Face } from "../graphics/art/Face.tsx";
import { myFace } from "../graphics/art/FacePicker.tsx";
import { Horse } from "../graphics/art/Horse.tsx";
import { type Mode, openTable, proposal } from "../play/setup/proposal.ts";

export function Picture({ mode }: { mode: Mode }) {
  switch (mode) {
    case "party":
      return (
        <>
          {[1, 4, 7].map((face) => (
            <i key={face} class="handset">
              <Face face={face} />
            </i>
          ))}
        </>
      );
    case "shared":
      return (
        <>
          <Face face={2} />
          <i class="monitor">
            <Horse horse={1} />
          </i>
          <Face face={5} />
        </>
      );
    case "alone":
      return (
        <>
          <Face face={3} bot="reckless" />
          <b>
            <Face face={myFace.value} />
          </b>
          <Face face={6} bot="careful" />
        </>
      );
    case "banker":
      return (
        <>
          <Die face={5} />
          <Horse horse={2} />
          <Chip />
        </>
      );
  }
}

type Props = { mode: Mode; atOnce?: boolean; leadsTo?: string };

/**
 * A card for one way to play leads to the set-up page. With `atOnce` it opens the proposed evening
 * instead. With `leadsTo` it opens another page, and a small link leads to the set-up page.
 */
export function ModeCard({ mode, atOnce, leadsTo }: Props) {
  const [sending, setSending] = useState(false);
  const open = async () => {
    if (sending) return;
    setSending(true);
    await backend.about().then((about) => openTable(proposal(mode, about)), complain);
    setSending(false);
  };
  const card = (
    <>
      <span class="mode-picture">
        <Picture mode={mode} />
      </span>
      <strong>{t(`home.${mode}`)}</strong>
      <small>{t(`home.${mode}_hint`)}</small>
    </>
  );
  const setUp = `#/new/${mode}`;
  return (
    <li class={mode}>
      {atOnce
        ? <button type="button" class="mode" aria-busy={sending} onClick={open}>{card}</button>
        : <a class="mode" href={leadsTo ?? setUp}>{card}</a>}
      {leadsTo && <a class="mode-options" href={setUp}>{t("ladder.free")}</a>}
    </li>
  );
}
