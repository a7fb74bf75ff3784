// A player makes an offer by choosing a face, and then a ready-made sentence.
import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { Silk } from "../../graphics/art/silks.tsx";
import type { Clause } from "../../wire.d.ts";
import { Faces, Horses, usePresent } from "../common/tags.tsx";
import { useLook } from "../table/asking.ts";
import { useTable } from "../table/context.ts";
import { OwnTerms } from "./OwnTerms.tsx";
import { horsesIn } from "./Terms.tsx";
import { focusOnRoll } from "./turn.ts";

function Sentences(
  { me, you, onOffer }: { me: number; you: number; onOffer: (clauses: Clause[]) => void },
) {
  const { suggestions } = useTable();
  if (!suggestions) return null;
  const deals = suggestions.deals.filter(({ player, partner }) => player === me && partner === you);
  if (!deals.length) return <p>{t("deal.none")}</p>;
  return (
    <>
      {(["two", "swap"] as const).map((kind) =>
        deals.some((deal) => deal.kind === kind) && (
          <section key={kind} class="stack sentences" data-deal={kind}>
            <h3>{t(`deal.${kind}`)}</h3>
            {deals.filter((deal) =>
              deal.kind === kind
            ).map(({ clauses, terms }) => (
              <button
                key={JSON.stringify(clauses)}
                type="button"
                onClick={() => onOffer(clauses)}
              >
                <span aria-hidden="true">
                  {horsesIn(clauses).map((horse) => <Silk key={horse} horse={horse} />)}
                </span>
                {say(terms)}
              </button>
            ))}
          </section>
        )
      )}
    </>
  );
}

function Haggle({ offerers, onClose }: { offerers: number[]; onClose: () => void }) {
  const { view, suggestions, act } = useTable();
  useLook("deals");
  const [me, setMe] = useState(offerers.length === 1 ? offerers[0] : undefined);
  const [you, setYou] = useState<number | "own terms">();
  const others = usePresent().filter((seat) => seat !== me);
  const offer = useSingleTap(async (clauses: Clause[]) => {
    if (!await act({ type: "offer_deal", player: me!, clauses })) return;
    onClose();
    focusOnRoll();
  });
  const claims =
    suggestions?.deals.filter(({ kind, player }) => kind === "claim" && player === me) ?? [];
  const banks = claims.map(({ clauses }) => clauses[0].horse);
  return (
    <Dialog title={t("deal.make")} onClose={onClose}>
      {me === undefined
        ? (
          <>
            <h3>{t("deal.who")}</h3>
            <Faces seats={offerers} onPick={setMe} />
          </>
        )
        : you === "own terms"
        ? <OwnTerms me={me} onOffer={offer} />
        : (
          <>
            {others.length > 0 && (
              <>
                <h3>{t("deal.with", { player: view.seats[me].name })}</h3>
                <Faces seats={others} picked={you === undefined ? [] : [you]} onPick={setYou} />
              </>
            )}
            {you !== undefined
              ? <Sentences me={me} you={you} onOffer={offer} />
              : banks.length > 0 && (
                <>
                  <h3>{t("deal.claim")}</h3>
                  <Horses
                    horses={banks}
                    onPick={(horse) => offer(claims[banks.indexOf(horse)].clauses)}
                  />
                </>
              )}
            <button type="button" class="bare" onClick={() => setYou("own terms")}>
              <Icon name="pen" />
              {t("deal.own")}
            </button>
          </>
        )}
    </Dialog>
  );
}

export function DealButton() {
  const { view, playing } = useTable();
  const [open, setOpen] = useState(false);
  const offerers = playing.filter((seat) => view.deals.choices[seat].offer);
  if (!playing.length) return null;
  return (
    <>
      <button type="button" class="deal" disabled={!offerers.length} onClick={() => setOpen(true)}>
        <Icon name="deal" />
        {t("deal.button")}
      </button>
      {open && <Haggle offerers={offerers} onClose={() => setOpen(false)} />}
    </>
  );
}
