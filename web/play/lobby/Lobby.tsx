import { site } from "../../core/backend/index.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { isPublic, small, touched } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { FaceButton, myFace } from "../../graphics/art/FacePicker.tsx";
import { Grandstand } from "../../graphics/art/Grandstand.tsx";
import { PlayerFace, useTakenFaces } from "../common/tags.tsx";
import { Invitation } from "../joining/Invitation.tsx";
import { SitForm } from "../joining/JoinForm.tsx";
import { NobodyCame, useNobodyCame } from "../joining/Trouble.tsx";
import { useTable } from "../table/context.ts";
import { television } from "../television/television.ts";
import { Chosen } from "./Chosen.tsx";
import { Season } from "./Season.tsx";

const Choosing = lazyPart(async () => (await import("./Choosing.tsx")).Choosing);

/** Empty places are drawn until this many people have come. */
const PLACES_SHOWN = 4;

function Seats() {
  const { view: { seats }, mine, act } = useTable();
  const taken = useTakenFaces();
  const settling = useSettling(seats.length);
  const removal = (player: number) =>
    (["remove", "leave"] as const).find((action) => mine.seat_actions[player]?.includes(action));
  const setFace = async (player: number, face: number) => {
    if (await act({ type: "set_face", player, face }) && mine.seats.length === 1) {
      myFace.value = face;
    }
  };
  return (
    <ul class={`lobby-seats shrinking ${seats.length > 8 ? "many" : ""}`} aria-live="polite">
      {seats.map(({ name, face, bot }, player) => (
        <li key={name}>
          {mine.seats.includes(player) && !bot
            ? (
              <FaceButton
                label={t("lobby.change_face", { player: name })}
                face={face}
                taken={taken}
                onPick={(face) => setFace(player, face)}
              />
            )
            : <PlayerFace seat={player} mood="happy" />}
          <strong>{name}</strong>
          {removal(player) && (
            <button
              type="button"
              class={`bare remove ${settling}`}
              aria-label={t("seat.remove", { player: name })}
              onClick={() => act({ type: removal(player)!, player })}
            >
              <Icon name="close" />
            </button>
          )}
        </li>
      ))}
      {range(Math.max(0, PLACES_SHOWN - seats.length)).map((at) => (
        <li key={at} class="vacant" aria-hidden="true" />
      ))}
    </ul>
  );
}

export function Lobby() {
  const { view, mine } = useTable();
  const count = view.seats.length;
  const troubled = useNobodyCame() && (mine.host || television.value) && !site && !isPublic;
  // Whoever opens a table from a phone or a tablet usually plays too.
  const handheld = small.value || (touched.value && !television.value);
  const hostMaySit = mine.host && handheld && !mine.seats.length;
  return (
    <div class={mine.host || !mine.seats.length ? "lobby" : "lobby seated"}>
      <section class="paper stack">
        {!small.value && <h2>{t("invite.title")}</h2>}
        <Invitation passive={television.value} folded={small.value && (isPublic || !mine.host)} />
      </section>
      <section class={troubled ? "welcome troubled" : "welcome"}>
        <header class="skyline">
          <Grandstand />
          <h2>{t("lobby.welcome")}</h2>
          <p>{count ? t("lobby.seated", { n: count }) : t("lobby.scan")}</p>
        </header>
        <div role="status">{troubled && <NobodyCame />}</div>
        <Season />
        <Seats />
        <div class="paper stack">
          {hostMaySit && <SitForm own />}
          {mine.host ? <Choosing sitFirst={hostMaySit} /> : <Chosen />}
        </div>
      </section>
    </div>
  );
}
