import { t } from "../../core/language/i18n.ts";
import { useTable } from "../table/context.ts";
import { useTableClub } from "./context.tsx";

/**
 * Asks the host whether a seat may take a profile. The seat plays meanwhile, so a race hides this.
 */
export function Claims() {
  const { code: table, view, mine } = useTable();
  const { data, change } = useTableClub();
  const claims = data?.seats.filter((seat) => seat.claims).map((seat) => seat.name) ?? [];
  const own = claims.find((name) => mine.seats.some((seat) => view.seats[seat].name === name));
  const name = data?.club?.host ? claims.at(0) : own;
  if (name === undefined || ["gate", "racing"].includes(view.evening.phase)) return null;
  const answer = (yes: boolean) => change({ type: "answer_claim", table, seat: name, yes });
  return (
    <p key={name} class="banner claim" role="status">
      {data!.club!.host
        ? (
          <>
            {t("club.claim", { name })}
            <button type="button" onClick={() => answer(true)}>{t("club.claim_yes")}</button>
            <button type="button" onClick={() => answer(false)}>{t("club.claim_no")}</button>
          </>
        )
        : t("club.claim_waits", { name })}
    </p>
  );
}
