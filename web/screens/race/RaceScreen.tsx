import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { Track, useSquarish } from "../../board/Track.tsx";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { News } from "../Banners.tsx";
import { Offers } from "./Offers.tsx";
import { RunningOrder } from "./RunningOrder.tsx";
import { TurnBar } from "./TurnBar.tsx";

/** Ask for odds only while they are on a screen that somebody can see. */
function useOdds(): void {
  const { link } = useTable();
  const online = link.online.value;
  useEffect(() => {
    const look = () => link.tell({ type: "look", odds: !document.hidden });
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      link.tell({ type: "look", odds: false });
    };
  }, [online]);
}

export function RaceScreen() {
  const { view, spots, stride, action, call } = useTable();
  const [enlarged, setEnlarged] = useState(false);
  const squarish = useSquarish(view.game.course);
  useOdds();
  const { race, turn, game, evening } = view;
  if (!race || !turn) return null;
  const undecided = evening.phase === "racing" && (!action || action.kind === "air");
  return (
    <div class={`race ${enlarged ? "enlarged" : ""} ${squarish ? "squarish" : ""}`}>
      <div class="course">
        <Track
          course={game.course}
          race={race}
          spots={spots}
          stride={stride}
          up={action?.horse ?? turn.horse}
          reach={undecided ? turn.reach : []}
        />
        <button
          type="button"
          class="bare enlarge"
          aria-label={t("race.enlarge")}
          aria-pressed={enlarged}
          onClick={() => setEnlarged(!enlarged)}
        >
          <Icon name="zoom" />
        </button>
        <News />
      </div>
      <div class="subtitles">
        <p class="call" aria-hidden="true">{call?.()}</p>
      </div>
      <aside>
        <Offers />
        <RunningOrder />
      </aside>
      <TurnBar />
    </div>
  );
}
