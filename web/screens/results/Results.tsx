import { useState } from "preact/hooks";
import { Horse } from "../../art/Horse.tsx";
import { Icon } from "../../art/Icon.tsx";
import { Silk } from "../../art/silks.tsx";
import { small } from "../../lib/device.ts";
import { useFit } from "../../lib/fit.ts";
import { list, t } from "../../lib/i18n.ts";
import { range } from "../../lib/range.ts";
import { say } from "../../lib/phrases.ts";
import { useTable } from "../../table/context.ts";
import { News } from "../Banners.tsx";
import { PICKS } from "../betting/Schedina.tsx";
import { CorrectButton } from "../race/Correct.tsx";
import { PlayerTag } from "../tags.tsx";
import { Account } from "./Account.tsx";
import { Bracket } from "./Bracket.tsx";
import { ReplayDialog } from "./Replay.tsx";

function Podium() {
  const { view, call } = useTable();
  const { finished, lamed } = view.result!;
  const names = (horses: number[]) => list(horses.map((horse) => view.evening.horses[horse]));
  return (
    <section class="ceremony">
      <h2>
        {finished.length ? t("result.wins", { horse: names([finished[0]]) }) : t("result.nobody")}
      </h2>
      <ol class="podium">
        {range(3).map((place) => (
          <li key={place}>
            {place < finished.length && <Horse horse={finished[place]} facingLeft={place === 2} />}
            <div class="step">
              <b>{t(`place.${PICKS[place]}`)}</b>
              <span class="clipped">
                {place < finished.length ? names([finished[place]]) : "–"}
              </span>
              {place < finished.length && <small>×{view.evening.payouts[place]}</small>}
            </div>
          </li>
        ))}
      </ol>
      {finished.length > 3 && <p>{t("result.then", { horses: names(finished.slice(3)) })}</p>}
      {lamed.length > 0 && (
        <div class="mended">
          {lamed.slice(0, 5).map((horse) => <Horse key={horse} horse={horse} bandaged />)}
          <p>{t("result.lamed", { horses: names(lamed), n: lamed.length })}</p>
        </div>
      )}
      {call && <p class="call roomy-only" aria-hidden="true">{say(call)}</p>}
    </section>
  );
}

function Schedine() {
  const { view } = useTable();
  const marked = [...view.result!.schedine].sort((a, b) => b.points - a.points);
  return (
    <section class="paper stack">
      <h2>{t("schedina.title")}</h2>
      <div class="sideways" tabIndex={0}>
        <table class="schedine">
          <thead>
            <tr>
              <td />
              {PICKS.slice(0, 4).map((pick, at) => (
                <th key={at} scope="col" colSpan={at < 3 ? 1 : 2}>
                  {t(at < 3 ? `place.${pick}` : "schedina.lamed")}
                </th>
              ))}
              <th scope="col">{t("schedina.points")}</th>
            </tr>
          </thead>
          <tbody>
            {marked.map(({ schedina: { player, podium, lamed }, hits, points }) => (
              <tr key={player}>
                <th scope="row">
                  <PlayerTag seat={player} />
                </th>
                {[...podium, ...lamed].map((horse, at) => (
                  <td key={at} class={hits[at] ? "hit" : ""} title={view.evening.horses[horse]}>
                    <Silk horse={horse} />
                    {hits[at] && (
                      <>
                        <Icon name="check" />
                        <span class="unseen">{t("schedina.right")}</span>
                      </>
                    )}
                  </td>
                ))}
                <td>
                  <b>{points}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Onward() {
  const { view, may, act } = useTable();
  const [replaying, setReplaying] = useState(false);
  const { has_races_left, number } = view.evening;
  return (
    <div class="foot on-turf">
      <CorrectButton />
      {Boolean(view.race?.rolls) && (
        <button type="button" onClick={() => setReplaying(true)}>
          <Icon name="play" />
          {t("replay.button")}
        </button>
      )}
      {may("next_race") && (
        <button
          type="button"
          class="primary big"
          onClick={() => act({ type: "next_race" })}
        >
          {t("result.next")}
        </button>
      )}
      {!has_races_left && (may("end")
        ? (
          <>
            <button type="button" onClick={() => act({ type: "add_races", races: 1 })}>
              <Icon name="plus" />
              {t("host.add_race")}
            </button>
            <button type="button" class="primary big" onClick={() => act({ type: "end" })}>
              {t("result.standings")}
            </button>
          </>
        )
        : <p>{t("result.last")}</p>)}
      {replaying && <ReplayDialog number={number} onClose={() => setReplaying(false)} />}
    </div>
  );
}

export function Results() {
  const frame = useFit<HTMLDivElement>();
  const { view, playing } = useTable();
  const { purse, result, tournament, seats } = view;
  const involved = range(seats.length).filter((seat) =>
    seats[seat].present || purse.account.some((line) => line.player === seat)
  );
  const ownFirst = involved.sort((a, b) =>
    Number(playing.includes(b)) - Number(playing.includes(a)) || purse.places[a] - purse.places[b]
  );
  const schedine = result!.schedine.length > 0 && <Schedine />;
  // With no bracket under the podium there is room for them there, beside the accounts.
  const underPodium = !tournament && involved.length > 3 && !small.value;
  return (
    <div class="results">
      <div ref={frame} class="results-scroll" tabIndex={0}>
        <div class="stack">
          <Podium />
          {tournament && (
            <section class="paper stack torneo">
              <h2>{t("torneo.title")}</h2>
              <Bracket />
            </section>
          )}
          {underPodium && schedine}
        </div>
        <div class="stack">
          <section class="accounts" aria-label={t("result.accounts")}>
            {ownFirst.map((seat) => (
              <Account
                key={seat}
                seat={seat}
                lines={purse.account}
                change={purse.change[seat]}
                total={purse.chips[seat]}
                label={t("result.in_hand")}
              />
            ))}
          </section>
          {!underPodium && schedine}
        </div>
      </div>
      <Onward />
      <News />
    </div>
  );
}
