// This dialog makes a club's card, or a pass for one member's new phone.
import { useEffect, useState } from "preact/hooks";
import { backend, useAnswer } from "../../core/backend/index.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { download } from "../../core/download.ts";
import { t } from "../../core/language/i18n.ts";
import { Qr } from "../../graphics/art/Qr.tsx";
import { useAddresses } from "../../play/joining/addresses.ts";
import type { Member } from "../../wire.d.ts";
import { useClub } from "../pages/context.ts";
import { inGroups, newCardKey } from "./keys.ts";
import { paintCard } from "./picture.ts";

const ownAddress = () => location.origin + location.pathname;

/** Makes a card, and returns its key once the server has stored the hash. */
function useNewCard(profile?: string) {
  const { id } = useClub();
  const [key] = useState(newCardKey);
  return useAnswer(() => backend.makeCard(id, { key, profile }).then(() => key));
}

/** While the dialog is open, printing the page prints this picture alone. */
function usePrinted(url?: string): void {
  useEffect(() => {
    if (!url) return;
    const image = Object.assign(new Image(), { src: url, className: "printed-card" });
    document.body.prepend(image);
    return () => {
      image.remove();
      URL.revokeObjectURL(url);
    };
  }, [url]);
}

export function CardDialog({ onClose }: { onClose: () => void }) {
  const { name: club } = useClub();
  const { data: key, refusal } = useNewCard();
  const { all, address, named } = useAddresses();
  // The link prefers the computer's name, which outlasts the address that the router has given it.
  const link = all && key && `${named ?? address ?? ownAddress()}#/card/${key}`;
  const card = useAnswer(async () => {
    if (!link) return;
    const image = await paintCard({ club, key, link, rows: await backend.qr({ text: link }) });
    return { image, url: URL.createObjectURL(image) };
  }, [link]);
  usePrinted(card.data?.url);
  const save = () => download(Promise.resolve(card.data!.image), "galoppo-card.png", "image/png");
  return (
    <Dialog title={t("card.title")} onClose={onClose}>
      <p role="status">{(refusal ?? card.refusal)?.text ?? t("card.once")}</p>
      {card.data && (
        <>
          <a class="club-card" href={link} onClick={(event) => event.preventDefault()}>
            <img src={card.data.url} alt={`${club}: ${inGroups(key!)}`} />
          </a>
          <div class="dialog-foot row centre">
            <button type="button" onClick={() => print()}>
              <Icon name="print" />
              {t("card.print")}
            </button>
            <button type="button" class="primary" onClick={save}>
              <Icon name="save" />
              {t("club.save")}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}

export function PassDialog({ member, onClose }: { member: Member; onClose: () => void }) {
  const { data: key, refusal } = useNewCard(member.id);
  const { all, address } = useAddresses();
  const link = all && key && `${address ?? ownAddress()}#/member/${key}`;
  return (
    <Dialog title={t("card.new_phone")} onClose={onClose}>
      <div class="invitation">
        <p role="status">{refusal?.text ?? t("card.pass", { name: member.name })}</p>
        {link && <Qr text={link} label={t("invite.qr")} />}
        <p class="pass-link">{link}</p>
      </div>
    </Dialog>
  );
}
