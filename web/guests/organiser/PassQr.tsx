import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/language/i18n.ts";
import { randomHex } from "../../core/random.ts";
import { Qr } from "../../graphics/art/Qr.tsx";
import { linkTo, useAddresses } from "../../play/joining/addresses.ts";
import { useTable } from "../../play/table/context.ts";

type Props = { route: string; note: string; issue: (pass: string) => Promise<boolean> };

/** Issues a pass, and shows the link that uses it. */
export function PassQr({ route, note, issue }: Props) {
  const { code } = useTable();
  const { all, address } = useAddresses();
  const [pass, setPass] = useState<string>();
  useEffect(() => {
    const fresh = randomHex(16);
    issue(fresh).then((issued) => issued && setPass(fresh));
  }, []);
  if (!pass || !all) return null;
  if (!address) return <p>{t("invite.private")}</p>;
  const link = linkTo(address, `${route}/${code}/${pass}`);
  return (
    <div class="invitation">
      <p>{note}</p>
      <Qr text={link} label={t("invite.qr")} />
      <p class="pass-link">{link}</p>
    </div>
  );
}
