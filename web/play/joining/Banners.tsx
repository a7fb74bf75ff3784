// Banners appear over every screen, to report a lost connection, a pause or a missing host.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { type Key, t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { useTable } from "../table/context.ts";
import { KnockBanner } from "./Knock.tsx";

function Countdown({ deadline, text }: { deadline: number; text: Key }) {
  const [, tick] = useState({});
  useEffect(() => clock.after(0.5, () => tick({})));
  const left = Math.max(0, Math.ceil(deadline - clock.now()));
  const closing = left === 0 && text === "table.countdown";
  return <p class="banner" role="timer">{t(closing ? "invite.last_bets" : text, { n: left })}</p>;
}

export function Banners() {
  const { connection, commands, view, mine, deadline, role, may, act } = useTable();
  const online = connection.online.value;
  const slow = commands.slow.value;
  const { settings, phase } = view.evening;
  // A race night's big screen has a countdown of its own.
  const nightScreen = view.game.night && role === "screen";
  // A shared screen has no room for a line on each of its players.
  const personal = !mine.host || mine.seats.length === 1;
  const absent = mine.seats.filter((seat) =>
    view.seats[seat] && (!view.seats[seat].present || view.seats[seat].bot)
  );
  return (
    <>
      <div role="status">
        {(!online || slow > 0) && (
          <p class="banner offline">
            <Icon name="offline" />
            {!online && <span>{t("table.offline")}</span>}
            {slow > 0 && <span>{t("table.sending", { n: slow })}</span>}
          </p>
        )}
        {view.game.night?.rehearsal && <p class="banner">{t("organiser.rehearsing")}</p>}
        {settings.paused && (
          <p class="banner">
            <Icon name="pause" />
            {t("table.paused")}
            {may("adjust") && (
              <button
                type="button"
                onClick={() => act({ type: "adjust", paused: false })}
              >
                {t("host.resume")}
              </button>
            )}
          </p>
        )}
        {may("take_host") && (phase !== "ended" || view.game.night) && (
          <p class="banner">
            {t("table.host_gone")}
            <button type="button" onClick={() => act({ type: "take_host" })}>
              {t("table.take_host")}
            </button>
          </p>
        )}
        {personal && phase !== "ended" && absent.map((player) => {
          const { name, bot, staying } = view.seats[player];
          return (
            <p key={player} class="banner">
              {t(!staying ? "table.away" : bot ? "table.bot_for_you" : "news.joining", {
                player: name,
              })}
              {(bot || !staying) && (
                <button
                  type="button"
                  onClick={() =>
                    act(
                      staying
                        ? { type: "set_bot", player, bot: null }
                        : { type: "come_back", player },
                    )}
                >
                  {t("seat.back")}
                </button>
              )}
            </p>
          );
        })}
      </div>
      <KnockBanner />
      {deadline !== null && !nightScreen && (phase === "betting" || phase === "gate") && (
        <Countdown
          deadline={deadline}
          text={phase === "gate" ? "show.gate_opens" : "table.countdown"}
        />
      )}
    </>
  );
}

/** Shows the latest news of deals, seats and corrections. Screen readers get it from the log. */
export function News() {
  const { news } = useTable();
  return news && <p key={news} class={`news ${news.tone}`} aria-hidden="true">{say(news)}</p>;
}
