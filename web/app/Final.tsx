// This is the last screen of an evening. At a meeting of the ladder it shows the stars won.
import { ClubButton } from "../club/ClubButton.tsx";
import { lazyPart } from "../core/controls/lazy.tsx";
import { owner, t } from "../core/language/i18n.ts";
import { useTableClub } from "../play/club/context.tsx";
import { Backdrop } from "../play/results/Backdrop.tsx";
import { Ceremony } from "../play/results/Ceremony.tsx";
import { LookingBack, Rematch } from "../play/results/finalButtons.tsx";
import { Placed } from "../play/results/Places.tsx";
import { Recap } from "../play/results/Recap.tsx";
import { Standings } from "../play/results/Standings.tsx";
import { useStory } from "../play/results/Story.tsx";
import { useTable } from "../play/table/context.ts";
import { eveningHeadline, seatsPlaced } from "../play/table/figures.ts";
import { namesOf } from "../play/table/names.ts";
import type { View } from "../wire.d.ts";

const Verdict = lazyPart(async () => (await import("../club/ladder/Verdict.tsx")).Verdict);

function headline(view: View): string {
  const winners = namesOf(view, seatsPlaced(view, 1));
  if (!winners.some((name) => name === owner.value)) return eveningHeadline(view);
  return t(winners.length > 1 ? "own.shared" : "own.winner");
}

export function Final() {
  const { view, ceremony } = useTable();
  const story = useStory().data;
  const meeting = useTableClub().data?.meeting;
  return (
    <div class="results night">
      <Backdrop light="night" />
      {ceremony
        ? <Ceremony awards={story?.awards} />
        : meeting
        ? meeting.attempt.ended && (
          <Verdict meeting={meeting}>
            <LookingBack />
          </Verdict>
        )
        : (
          <Recap
            title={headline(view)}
            buttons={
              <Rematch>
                <ClubButton offering />
              </Rematch>
            }
          >
            <div class="side-by-side">
              <Placed seats={seatsPlaced(view, 1)} />
              <Standings />
            </div>
          </Recap>
        )}
    </div>
  );
}
