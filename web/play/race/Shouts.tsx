// These show what the players say during a race: cheers, news and bots' quips.
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { Owl } from "../../graphics/art/Owl.tsx";
import type { Phrase } from "../../wire.d.ts";
import { PlayerFace, PlayerTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";

const ROWS = 6;

/** Shows who else has asked to make the coming throw. */
export function Callers() {
  const { view, action } = useTable();
  return (
    <ul class="callers" aria-hidden="true">
      {!action && view.turn!.callers.map((seat) => (
        <li key={seat}>
          <PlayerTag seat={seat} />
          <b>{t("show.call_dice")}</b>
        </li>
      ))}
    </ul>
  );
}

export function Cheers() {
  const { cheers, view } = useTable();
  return (
    <div class="cheers" aria-hidden="true">
      {cheers.value.map((cheer) => {
        const { id, horse, kind } = cheer;
        const at = "player" in cheer ? cheer.player : id % ROWS;
        return (
          <p
            key={id}
            class={kind}
            style={{ "--row": at % ROWS, "--column": Math.floor(at / ROWS) }}
          >
            {"player" in cheer
              ? <PlayerFace seat={cheer.player} />
              : <Face face={cheer.guest.face} />}
            <b class="clipped">{t(`show.${kind}`, { horse: view.evening.horses[horse] })}</b>
            {"voices" in cheer && cheer.voices > 1 && <b>×{cheer.voices}</b>}
            {kind === "gufa" ? <Owl /> : <Icon name="megaphone" />}
          </p>
        );
      })}
    </div>
  );
}

/**
 * Shows news and quips, which screen readers get from the log. An open offer shows its own quip.
 */
export function Remarks() {
  const { view, news, answer, quip, role, playing } = useTable();
  const own = playing.length === 1 ? answer : null;
  const offering = view.deals.offers.some(({ player }) => player === quip?.params.seat);
  const repeats = news?.key === "news.offer" || news?.key === "news.ticket" ||
    view.turn!.callers.length > 0;
  return (
    <div class="remarks" aria-hidden="true">
      {own
        ? <p key={own} class="remark loud">{say(own)}</p>
        : news && !repeats && <p key={news} class={`remark ${news.tone}`}>{say(news)}</p>}
      {quip && !offering && role !== "alone" && (
        <p key={quip} class="remark quip">
          <PlayerFace seat={quip.params.seat as number} />
          <span>{say(quip.params.words as Phrase)}</span>
        </p>
      )}
    </div>
  );
}
