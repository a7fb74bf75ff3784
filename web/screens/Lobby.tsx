import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { useAbout } from "../backend/index.ts";
import { t } from "../lib/i18n.ts";
import { useSettling } from "../lib/settle.ts";
import { nextBot, Stable } from "../pages/PlayerList.tsx";
import { useTable } from "../table/context.ts";
import { SitForm } from "./JoinForm.tsx";
import { Invitation } from "./Invitation.tsx";
import { PlayerTag } from "./tags.tsx";

export function AddBot() {
  const { view, act } = useTable();
  return (
    <button
      type="button"
      onClick={() => act({ type: "sit", ...nextBot(view.seats.map((seat) => seat.name)) })}
    >
      <Icon name="bot" />
      {t("new.add_bot")}
    </button>
  );
}

export function Lobby() {
  const { view, mine, may, act } = useTable();
  const about = useAbout().data;
  const [named, setNamed] = useState<string[]>();
  const settling = useSettling(view.seats.length);
  const horses = named ?? view.evening.horses;
  const removal = (player: number) =>
    (["remove", "leave"] as const).find((action) => mine.seat_actions[player]?.includes(action));
  return (
    <div class={mine.host || !mine.seats.length ? "lobby" : "lobby seated"}>
      <section class="paper stack">
        <h2>{t("invite.title")}</h2>
        <Invitation />
      </section>
      <section class="paper stack">
        <h2>{t("lobby.seated", { n: view.seats.length })}</h2>
        <ul class={`lobby-seats ${settling}`} aria-live="polite">
          {view.seats.map(({ name }, player) => (
            <li key={name} class={mine.seats.includes(player) ? "own" : ""}>
              <PlayerTag seat={player} />
              {removal(player) && (
                <button
                  type="button"
                  class="bare"
                  aria-label={t("seat.remove", { player: name })}
                  onClick={() => act({ type: removal(player)!, player })}
                >
                  <Icon name="close" />
                </button>
              )}
            </li>
          ))}
        </ul>
        {!view.seats.length && <p class="hint">{t("lobby.nobody")}</p>}
        <div class="lobby-foot stack">
          <SitForm />
          {mine.host
            ? (
              <>
                {about && <Stable horses={horses} about={about} onChange={setNamed} />}
                <div class="row end">
                  <AddBot />
                  <button
                    type="button"
                    class="primary big"
                    disabled={!may("begin")}
                    onClick={() => act({ type: "begin", horses })}
                  >
                    {t("lobby.begin")}
                  </button>
                </div>
              </>
            )
            : (
              <p role="status">
                <strong>{t("lobby.waiting")}</strong>
              </p>
            )}
        </div>
      </section>
    </div>
  );
}
