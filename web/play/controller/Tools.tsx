import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { CorrectButton } from "../common/Correct.tsx";
import { TicketsButton } from "../palio/Counter.tsx";
import { useTable } from "../table/context.ts";
import { StartButton } from "./Gate.tsx";
import { DealButton } from "./Haggle.tsx";
import { PassButton } from "./Passing.tsx";
import { StandIn } from "./Roll.tsx";
import { useTurn } from "./turn.ts";

/** Shows the row of lesser controls and, at the gate, the button that ends the haggling. */
export function Tools({ tickets }: { tickets?: boolean }) {
  const { role, action, playback } = useTable();
  const { racing, throws } = useTurn();
  return (
    <div class={racing ? "turn-tools quiet" : "turn-tools"}>
      {tickets && <TicketsButton />}
      <DealButton />
      {!racing && <CorrectButton />}
      {racing ? <PassButton /> : <StartButton />}
      {throws && <StandIn />}
      {throws && (role === "shared" || role === "alone") && (
        <button
          type="button"
          class="skip"
          aria-label={t("race.skip")}
          title={t("race.skip")}
          aria-disabled={!action}
          onClick={() => playback.skip()}
        >
          <Icon name="skip" />
        </button>
      )}
    </div>
  );
}
