import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { Track, useSquarish } from "../../board/Track.tsx";
import { t } from "../../lib/i18n.ts";
import { say } from "../../lib/phrases.ts";
import { useLook } from "../../table/asking.ts";
import { useTable } from "../../table/context.ts";
import { News } from "../Banners.tsx";
import { Offers } from "./Offers.tsx";
import { RunningOrder } from "./RunningOrder.tsx";
import { TurnBar } from "./TurnBar.tsx";

export function RaceScreen() {
  const table = useTable();
  const { view, action, call, playback } = table;
  const [enlarged, setEnlarged] = useState(false);
  const squarish = useSquarish(view.game.course);
  useLook("odds");
  const { race, turn, game, evening } = view;
  if (!race || !turn) return null;
  const undecided = evening.phase === "racing" && (!action || action.kind === "air");
  return (
    <div class={`race ${enlarged ? "enlarged" : ""} ${squarish ? "squarish" : ""}`}>
      <div class="course">
        <Track
          course={game.course}
          race={race}
          field={table}
          now={playback.playhead.now}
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
        <p class="call" aria-hidden="true">{call && say(call)}</p>
      </div>
      <aside>
        <Offers />
        <RunningOrder />
      </aside>
      <TurnBar />
    </div>
  );
}
