import { Qr } from "../art/Qr.tsx";
import { site, useAbout } from "../backend/index.ts";
import { remembered } from "../lib/device.ts";
import { t } from "../lib/i18n.ts";
import { useTable } from "../table/context.ts";

const chosenAddress = remembered("address", "");

/** The server's word comes first, since this page may be open as localhost. */
function useAddresses(): string[] | undefined {
  const known = useAbout().data?.addresses;
  const here = location.origin + location.pathname;
  if (!known || /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname)) {
    return known;
  }
  return known.includes(here) ? [...new Set([here, ...known])] : [...known, here];
}

/** How to get to this table or, with a `seatPass`, to one seat at it. */
export function Invitation({ seatPass }: { seatPass?: string }) {
  const { code } = useTable();
  const addresses = useAddresses();
  const chosen = chosenAddress.value;
  if (site) return <site.NoPhones />;
  if (!addresses) return <div class="invitation" />;
  if (!addresses.length) return <p>{t("invite.private")}</p>;
  const address = addresses.includes(chosen) ? chosen : addresses[0];
  const link = `${address}#/t/${code}${seatPass ? `/${seatPass}` : ""}`;
  const short = (url: string) => url.replace(/^http:\/\//, "").replace(/\/$/, "");
  return (
    <div class="invitation">
      <Qr text={link} label={t("invite.qr")} />
      {seatPass ? <p class="pass-link">{link}</p> : (
        <p>
          {t("invite.or_open")}
          <strong class="address">{short(address)}</strong>
          {t("invite.and_type")}
          <strong class="code">{code}</strong>
        </p>
      )}
      {addresses.length > 1 && (
        <label class="field">
          <span>{t("invite.other_address")}</span>
          <select
            value={address}
            onChange={(event) => chosenAddress.value = event.currentTarget.value}
          >
            {addresses.map((url) => <option key={url} value={url}>{short(url)}</option>)}
          </select>
        </label>
      )}
    </div>
  );
}
