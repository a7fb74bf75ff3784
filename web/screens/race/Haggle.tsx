// Making an offer: a face, then a ready-made sentence.
import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { Silk } from "../../art/silks.tsx";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { dealSentence } from "../../table/sentences.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Clause, View } from "../../wire.d.ts";
import { Faces, Horses, usePresent } from "../tags.tsx";
import { OwnTerms } from "./OwnTerms.tsx";

/** The running horses that a player has backed or holds by a deal. */
function horsesOf({ race, betting, deals }: View, player: number): number[] {
  const claims = [...betting.book.receipts, ...deals.clauses].filter((claim) =>
    claim.player === player
  );
  return race!.order.filter((horse) => claims.some((claim) => claim.horse === horse));
}

/** The game's two typical deals, for every pair of horses that they make sense for. */
function typicalDeals(view: View, me: number, you: number): Record<"two" | "swap", Clause[][]> {
  const [mine, yours] = [horsesOf(view, me), horsesOf(view, you)];
  const shared = mine.filter((horse) => yours.includes(horse));
  const rest = (horse: number, player: number) => ({ horse, player, rolls: null });
  return {
    two: (shared.length ? shared : [...mine, ...yours]).map((
      horse,
    ) => [{ horse, player: you, rolls: 2 }, rest(horse, me)]),
    swap: mine.flatMap((give) =>
      yours.filter((take) => take !== give).map((take) => [rest(give, you), rest(take, me)])
    ),
  };
}

function Sentences(
  { me, you, onOffer }: { me: number; you: number; onOffer: (clauses: Clause[]) => void },
) {
  const { view } = useTable();
  const deals = typicalDeals(view, me, you);
  if (!deals.two.length) return <p>{t("deal.none")}</p>;
  return (
    <>
      {(["two", "swap"] as const).map((kind) =>
        deals[kind].length > 0 && (
          <section key={kind} class="stack sentences" data-deal={kind}>
            <h3>{t(`deal.${kind}`)}</h3>
            {deals[kind].map((clauses) => (
              <button
                key={JSON.stringify(clauses)}
                type="button"
                onClick={() => onOffer(clauses)}
              >
                <span aria-hidden="true">
                  {[...new Set(clauses.map((clause) => clause.horse))].map((horse) => (
                    <Silk key={horse} horse={horse} />
                  ))}
                </span>
                {dealSentence(view, clauses)}
              </button>
            ))}
          </section>
        )
      )}
    </>
  );
}

function Haggle({ offerers, onClose }: { offerers: number[]; onClose: () => void }) {
  const { view, act } = useTable();
  const [me, setMe] = useState(offerers.length === 1 ? offerers[0] : undefined);
  const [you, setYou] = useState<number | "own terms">();
  const others = usePresent().filter((seat) => seat !== me);
  const offer = async (clauses: Clause[]) =>
    await act({ type: "offer_deal", player: me!, clauses }) && onClose();
  const banks = view.race!.order.filter((horse) => !view.turn!.holders[horse].length);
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
                    onPick={(horse) => offer([{ horse, player: me, rolls: null }])}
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
