import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { list, t } from "../../lib/i18n.ts";
import { useSettling } from "../../lib/settle.ts";
import { say } from "../../lib/phrases.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import type { OfferView, Request } from "../../wire.d.ts";

function Offer({ offer, place }: { offer: OfferView; place: number }) {
  const { view, playing, act } = useTable();
  const asked = playing.filter((seat) => view.deals.choices[seat].answer.includes(offer.number));
  const own = playing.includes(offer.player);
  const settling = useSettling(`${place} ${asked}`);
  // An answered offer stays up until the roll on screen is over, and must not take a second tap.
  const [answered, setAnswered] = useState<number[]>([]);
  const once = (player: number, command: Request) => ({
    "aria-disabled": answered.includes(player),
    onClick: async () => {
      if (answered.includes(player)) return;
      setAnswered([...answered, player]);
      if (await act(command)) return;
      setAnswered((seats) => seats.filter((seat) => seat !== player));
    },
  });
  const answering = (player: number, accept: boolean) =>
    once(player, { type: "answer_offer", player, offer: offer.number, accept });
  return (
    <div class={`offer ${asked.length || own ? "" : "theirs"} ${settling}`}>
      <p>
        <strong>{t("deal.offers", { player: view.seats[offer.player].name })}</strong>{" "}
        {say(offer.terms)}
      </p>
      {asked.map((seat) => (
        <div key={seat} class="row">
          <button type="button" class="primary" {...answering(seat, true)}>
            <span class="clipped">
              {playing.length > 1
                ? t("deal.accept_as", { player: view.seats[seat].name })
                : t("deal.accept")}
            </span>
          </button>
          <button type="button" {...answering(seat, false)}>{t("deal.refuse")}</button>
        </div>
      ))}
      {(!asked.length || own) && (
        <div class="row">
          <small>{t("bet.waiting_for", { names: list(namesOf(view, offer.awaited)) })}</small>
          {own && (
            <button
              type="button"
              class="bare"
              {...once(offer.player, { type: "withdraw_offer", player: offer.player })}
            >
              <Icon name="close" />
              {t("deal.withdraw")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function Offers() {
  const { offers } = useTable().view.deals;
  return offers.length
    ? (
      <div class="offers" tabIndex={0}>
        {offers.map((offer, at) => <Offer key={offer.number} offer={offer} place={at} />)}
      </div>
    )
    : null;
}
