import { small } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { Grandstand } from "../../graphics/art/Grandstand.tsx";
import { Invitation } from "../../play/joining/Invitation.tsx";
import { useTable } from "../../play/table/context.ts";
import { guestName } from "../../play/table/names.ts";
import type { GuestTotals } from "../../wire.d.ts";

const PLACES_SHOWN = 3;

export function NightLobby({ guestTotals: { guests, latest } }: { guestTotals: GuestTotals }) {
  const { view, may, act } = useTable();
  return (
    <div class="lobby night-lobby">
      {/* The invitation polls for the server's address, so guests' phones must not show it. */}
      {!small.value && (
        <section class="paper stack">
          <h2>{t("invite.title")}</h2>
          <Invitation />
        </section>
      )}
      <section class="welcome">
        <header class="skyline">
          <Grandstand />
          <h2 class="clipped">{view.game.night!.name || t("lobby.welcome")}</h2>
          <p>{guests ? t("guests.count", { n: guests }) : t("lobby.scan")}</p>
        </header>
        <ul class="lobby-seats shrinking" aria-label={t("guests.latest")}>
          {[...latest].reverse().map((line) => (
            <li key={line.guest}>
              <Face face={line.face} mood="happy" />
              <strong class="clipped">{guestName(line)}</strong>
            </li>
          ))}
          {range(Math.max(0, PLACES_SHOWN - latest.length)).map((at) => (
            <li key={`vacant ${at}`} class="vacant" aria-hidden="true" />
          ))}
        </ul>
        <div class="paper row centre">
          {may("begin")
            ? (
              <button
                type="button"
                class="primary big"
                onClick={() => act({ type: "begin", horses: view.evening.horses })}
              >
                {t("lobby.begin")}
              </button>
            )
            : <strong>{t("lobby.waiting")}</strong>}
        </div>
      </section>
    </div>
  );
}
