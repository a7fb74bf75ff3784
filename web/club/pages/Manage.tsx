import { useState } from "preact/hooks";
import { backend, site } from "../../core/backend/index.ts";
import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { AS_TYPED, submitted } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { complain, notify } from "../../core/controls/Notices.tsx";
import { download } from "../../core/download.ts";
import { t } from "../../core/language/i18n.ts";
import { CardDialog } from "../cards/CardDialog.tsx";
import { useClub } from "./context.ts";

type Props = { onCards: () => void; onErased: () => void };

/** Shows the host's controls for the whole club. Making a card stays in view until there is one. */
export function Manage({ onCards, onErased }: Props) {
  const { id, name, cards, card_hosts, change } = useClub();
  const [typed, setTyped] = useState(name);
  const [making, setMaking] = useState(false);
  const save = () =>
    download(backend.clubFile(id), "galoppo-club.json", "application/json").catch(complain);
  const revoke = () =>
    backend.revokeCards(id).then(() => {
      notify(t("card.revoked"));
      onCards();
    }, complain);
  const made = () => {
    setMaking(false);
    onCards();
  };
  const cardButton = (
    <button
      type="button"
      class={cards ? "" : "gold"}
      onClick={() => setMaking(true)}
    >
      <Icon name="lock" />
      {t(cards ? "card.another" : "card.make")}
    </button>
  );
  return (
    <>
      {!site && !cards && (
        <div class="card-offer">
          <p>{t("card.why")}</p>
          {cardButton}
        </div>
      )}
      <details>
        <summary>{t("club.manage")}</summary>
        <div class="stack">
          <form
            class="inline-form"
            onSubmit={submitted(() => change({ type: "rename_club", name: typed }))}
          >
            <input
              aria-label={t("club.its_name")}
              required
              {...AS_TYPED}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <button type="submit">{t("club.rename")}</button>
          </form>
          <p class="hint">{t("club.private")}</p>
          {!site && cards + card_hosts > 0 && (
            <div class="row">
              {cards > 0 && cardButton}
              <ConfirmButton
                label={t("card.revoke")}
                question={t("card.revoke_sure")}
                onConfirm={revoke}
              />
              <small>{t("card.hosts", { n: card_hosts })}</small>
            </div>
          )}
          <div class="row">
            <button type="button" onClick={save}>
              <Icon name="save" />
              {t("club.export")}
            </button>
            <a class="button" href="#/card">{t("card.another_club")}</a>
            <ConfirmButton
              label={t("club.erase")}
              question={t("club.erase_sure", { name })}
              onConfirm={() => backend.eraseClub(id).then(onErased, complain)}
            >
              <Icon name="bin" />
              {t("club.erase")}
            </ConfirmButton>
          </div>
        </div>
      </details>
      {making && <CardDialog onClose={made} />}
    </>
  );
}
