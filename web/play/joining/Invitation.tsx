import { site } from "../../core/backend/index.ts";
import { t } from "../../core/language/i18n.ts";
import { Qr } from "../../graphics/art/Qr.tsx";
import { useTable } from "../table/context.ts";
import { shortAddress, useAddresses } from "./addresses.ts";

/** How to get to this table or, with a `seatPass`, to one seat at it. */
export function Invitation({ seatPass }: { seatPass?: string }) {
  const { code } = useTable();
  const { all: addresses, address, choose } = useAddresses();
  if (site) return <site.NoPhones />;
  if (!addresses) return <div class="invitation" />;
  if (!address) return <p>{t("invite.private")}</p>;
  const link = `${address}#/t/${code}${seatPass ? `/${seatPass}` : ""}`;
  return (
    <div class="invitation">
      <Qr text={link} label={t("invite.qr")} />
      {seatPass ? <p class="pass-link">{link}</p> : (
        <p>
          {t("invite.or_open")}
          <strong class="address">{shortAddress(address)}</strong>
          {t("invite.and_type")}
          <strong class="code">{code}</strong>
        </p>
      )}
      {addresses.length > 1 && (
        <label class="field">
          <span>{t("invite.other_address")}</span>
          <select
            value={address}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {addresses.map((url) => <option key={url} value={url}>{shortAddress(url)}</option>)}
          </select>
        </label>
      )}
    </div>
  );
}
