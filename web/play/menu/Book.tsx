import { number, t } from "../../core/language/i18n.ts";
import { Silk } from "../../graphics/art/silks.tsx";
import { returns } from "../betting/Slip.tsx";
import { HorseTag, PlayerTag, usePresent } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";

/** Shows everyone's chips, receipts and tickets and, once betting has closed, their schedine. */
export function Book() {
  const { view } = useTable();
  const { receipts, tickets, schedine } = view.betting.book;
  const silks = (horses: number[]) => horses.map((horse) => <Silk key={horse} horse={horse} />);
  return (
    <>
      {usePresent().map((seat) => {
        const schedina = schedine.find((slip) => slip.player === seat);
        return (
          <section key={seat}>
            <h3 class="slip-head">
              <PlayerTag seat={seat} />
              <span class="purse">{t("bet.chips", { n: view.purse.chips[seat] })}</span>
            </h3>
            <ul class="lines">
              {receipts.filter((slip) => slip.player === seat).map(({ horse, stake }) => (
                <li key={horse}>
                  <HorseTag horse={horse} />
                  <span>
                    <b>{number(stake)}</b> {returns(view, stake)}
                  </span>
                </li>
              ))}
              {tickets.filter(({ player }) => player === seat).map(({ horse, pays }) => (
                <li key={`ticket ${horse}`}>
                  <HorseTag horse={horse} />
                  {t("ticket.held", { n: pays })}
                </li>
              ))}
              {view.race && view.spurs && !view.result && view.game.dice !== "results" && (
                <li>{t("spur.left", { n: view.spurs[seat] })}</li>
              )}
              {schedina && (
                <li>
                  {t("schedina.title")}
                  <span>
                    {schedina.podium.length
                      ? (
                        <>
                          {silks(schedina.podium)} · {t("schedina.lamed")} {silks(schedina.lamed)}
                        </>
                      )
                      : t("book.sealed")}
                  </span>
                </li>
              )}
            </ul>
          </section>
        );
      })}
    </>
  );
}
