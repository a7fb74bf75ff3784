import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import type { Request } from "../../wire.d.ts";
import { Bracket } from "../common/Bracket.tsx";
import { CorrectButton } from "../common/Correct.tsx";
import { News } from "../joining/Banners.tsx";
import { useTable } from "../table/context.ts";
import { crowding, horseList, involved, raceHeadline } from "../table/figures.ts";
import { useResultsWithheld } from "../table/withheld.ts";
import { Account } from "./Account.tsx";
import { Backdrop } from "./Backdrop.tsx";
import { Ceremony } from "./Ceremony.tsx";
import { Podium } from "./Podium.tsx";
import { Recap } from "./Recap.tsx";
import { ReplayDialog } from "./Replay.tsx";
import { SchedineTable } from "./Schedine.tsx";
import { Standings } from "./Standings.tsx";

function AccountsDialog({ onClose }: { onClose: () => void }) {
  const { view, playing } = useTable();
  const withheld = useResultsWithheld();
  const { purse, result, tournament } = view;
  const ownFirst = involved(view).sort((a, b) =>
    Number(playing.includes(b)) - Number(playing.includes(a))
  );
  return (
    <Dialog title={t("result.accounts")} kind="wide" onClose={onClose}>
      {result!.finished.length > 0 && (
        <p>{t("result.order", { horses: horseList(view, result!.finished) })}</p>
      )}
      <div class="accounts">
        {ownFirst.map((seat) => (
          <Account
            key={seat}
            seat={seat}
            lines={purse.account}
            change={purse.change[seat]}
            total={withheld ? undefined : purse.chips[seat]}
            label={t("result.in_hand")}
          />
        ))}
      </div>
      {result!.schedine.length > 0 && <SchedineTable />}
      {tournament && <h3>{t("torneo.title")}</h3>}
      <Bracket />
    </Dialog>
  );
}

/**
 * Only one choice is sent, once. A second would act on an evening that this screen has not seen.
 */
function LastRaceChoice() {
  const { act, may } = useTable();
  const chosen = useRef(false);
  const choose = async (request: Request) => {
    if (chosen.current) return;
    chosen.current = true;
    chosen.current = await act(request);
  };
  return (
    <>
      {may("add_races") && (
        <button
          type="button"
          onClick={() => choose({ type: "add_races", races: 1 })}
        >
          <Icon name="plus" />
          {t("host.add_race")}
        </button>
      )}
      <button type="button" class="primary big" onClick={() => choose({ type: "end" })}>
        {t("result.standings")}
      </button>
    </>
  );
}

export function Onward() {
  const { view, may, act } = useTable();
  const [open, setOpen] = useState<"accounts" | "replay">();
  const close = () => setOpen(undefined);
  const { has_races_left, number, finale_next } = view.evening;
  return (
    <>
      {!view.game.night && (
        <button type="button" onClick={() => setOpen("accounts")}>
          <Icon name="slip" />
          {t("result.accounts")}
        </button>
      )}
      {Boolean(view.race?.rolls) && (
        <button type="button" onClick={() => setOpen("replay")}>
          <Icon name="play" />
          {t("replay.button")}
        </button>
      )}
      <CorrectButton />
      {may("next_race") && (
        <button
          type="button"
          class={`big ${finale_next ? "gold" : "primary"}`}
          onClick={() => act({ type: "next_race" })}
        >
          {t(finale_next ? "result.next_finale" : "result.next")}
        </button>
      )}
      {!has_races_left && (may("end") ? <LastRaceChoice /> : <p>{t("result.last")}</p>)}
      {open === "accounts" && <AccountsDialog onClose={close} />}
      {open === "replay" && <ReplayDialog number={number} onClose={close} />}
    </>
  );
}

export function Results() {
  const { view, ceremony } = useTable();
  const withheld = useResultsWithheld();
  const { finale, races } = view.evening;
  return (
    <div class={`results ${finale ? "golden" : ""}`}>
      <Backdrop light={finale ? "golden" : "day"} />
      {ceremony
        ? <Ceremony />
        : (
          <Recap title={raceHeadline(view)} buttons={<Onward />} choice={races}>
            {withheld
              ? <Podium />
              : crowding(view.seats.length) === "many"
              ? <Standings />
              : (
                <div class="side-by-side">
                  <Podium />
                  <Standings />
                </div>
              )}
          </Recap>
        )}
      {!ceremony && <News />}
    </div>
  );
}
