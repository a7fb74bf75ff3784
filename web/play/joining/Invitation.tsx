import { site } from "../../core/backend/index.ts";
import { spacedCode } from "../../core/codes.ts";
import { t } from "../../core/language/i18n.ts";
import { Qr } from "../../graphics/art/Qr.tsx";
import { useTable } from "../table/context.ts";
import { linkTo, shortAddress, useAddresses } from "./addresses.ts";
import { InviteButton } from "./InviteButton.tsx";

type Props = {
  /** With this, the invitation is to one seat. */
  seatPass?: string;
  /** True where the invitation is only read from across a room, and so needs no button. */
  passive?: boolean;
  /** True where only the button should show until the codes are asked for. */
  folded?: boolean;
};

/** The ways to this table: a link to send, a QR code that holds it, and a code to type. */
export function Invitation({ seatPass, passive, folded }: Props) {
  const { code } = useTable();
  const { all: addresses, address, choose } = useAddresses();
  if (site) return <site.NoPhones />;
  if (!addresses) return <div class="invitation" />;
  if (!address) return <p>{t("invite.private")}</p>;
  const link = linkTo(address, `t/${code}${seatPass ? `/${seatPass}` : ""}`);
  const codes = (
    <>
      <Qr text={link} label={t("invite.qr")} />
      {seatPass ? <p class="pass-link">{link}</p> : (
        <p>
          {t("invite.or_open")}
          <strong class="address">{shortAddress(address)}</strong>
          {t("invite.and_type")}
          <strong class="code">{spacedCode(code)}</strong>
        </p>
      )}
    </>
  );
  return (
    <div class="invitation">
      {!passive && (
        <InviteButton link={link} label={t(seatPass ? "invite.send_pass" : "invite.button")} />
      )}
      {folded
        ? (
          <details>
            <summary>{t("invite.show_code")}</summary>
            <div class="invitation">{codes}</div>
          </details>
        )
        : codes}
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
