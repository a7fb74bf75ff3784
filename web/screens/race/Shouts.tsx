// What the players say during a race: cheers, offers, news and bots' quips.
import { Icon } from "../../art/Icon.tsx";
import { Owl } from "../../art/Owl.tsx";
import { t } from "../../lib/i18n.ts";
import { say } from "../../lib/phrases.ts";
import { useTable } from "../../table/context.ts";
import { PlayerFace } from "../tags.tsx";

const LANES = 6;

export function Cheers() {
  const { cheers, view } = useTable();
  return (
    <div class="cheers" aria-hidden="true">
      {cheers.value.map(({ id, player, horse, kind }) => (
        <p
          key={id}
          class={kind}
          style={{ "--lane": player % LANES, "--row": Math.floor(player / LANES) }}
        >
          <PlayerFace seat={player} />
          <b class="clipped">{t(`show.${kind}`, { horse: view.evening.horses[horse] })}</b>
          {kind === "gufa" ? <Owl /> : <Icon name="megaphone" />}
        </p>
      ))}
    </div>
  );
}

/** The log reads these aloud. A device with seats shows offers beside its buttons instead. */
export function Remarks() {
  const { view, news, quip, role } = useTable();
  const [offer, ...others] = role === "screen" ? view.deals.offers : [];
  const repeats = news?.key === "news.offer" || view.turn!.callers.length > 0;
  return (
    <div class="remarks" aria-hidden="true">
      {offer && (
        <p key={offer.number} class="remark loud">
          <PlayerFace seat={offer.player} />
          <span>
            <b>{t("show.offers", { player: view.seats[offer.player].name })}</b> {say(offer.terms)}
            {others.length > 0 && <small>{t("show.more_offers", { n: others.length })}</small>}
          </span>
        </p>
      )}
      {news && !repeats && <p key={news} class={`remark ${news.tone}`}>{say(news)}</p>}
      {quip && role !== "alone" && (
        <p key={quip} class="remark quip">
          <PlayerFace seat={quip.params.seat as number} />
          <span>{say(quip)}</span>
        </p>
      )}
    </div>
  );
}
