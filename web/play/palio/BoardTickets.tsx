// When only results are entered, tickets are still sold here, and the host closes the sale.
import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { t } from "../../core/language/i18n.ts";
import { useTable } from "../table/context.ts";
import { TicketCounter } from "./Counter.tsx";

export function BoardTickets() {
  const { view: { tickets }, may, act } = useTable();
  if (tickets?.sale !== "open") return null;
  return (
    <section class="paper stack board-tickets">
      <TicketCounter />
      {may("close_sale") && (
        <div class="row end">
          <p class="hint">{t("ticket.when_to_close")}</p>
          <ConfirmButton
            label={t("ticket.close")}
            question={t("ticket.close_sure")}
            onConfirm={() => act({ type: "close_sale" })}
          />
        </div>
      )}
    </section>
  );
}
