import { Dialog } from "../../core/controls/Dialog.tsx";
import { t } from "../../core/language/i18n.ts";
import { randomHex } from "../../core/random.ts";
import { KnockSign } from "../../play/joining/Knock.tsx";
import { useTable } from "../../play/table/context.ts";
import { PassQr } from "./PassQr.tsx";

/**
 * Hands the controls to a phone. The whole hall can scan the big screen, so a scan only knocks,
 * and the organiser picks the sign that their own phone shows.
 */
export function HostPass({ onClose }: { onClose: () => void }) {
  const { mine, act } = useTable();
  const issue = (seat_pass: string) => act({ type: "issue_host_pass", seat_pass, knocks: true });
  const knocks = mine.knocks.filter((knock) => knock.for_host);
  // A new pass voids the old one, and sends away the phones that knocked with it.
  const withdraw = () => {
    issue(randomHex(16));
    onClose();
  };
  return (
    <Dialog title={t("organiser.to_phone")} onClose={withdraw}>
      <div class="stack" role="status">
        {knocks.length > 0 && <h3>{t("knock.pick_sign")}</h3>}
        <div class="row centre">
          {knocks.map(({ number }) => (
            <button
              key={number}
              type="button"
              onClick={() => act({ type: "answer_knock", knock: number, yes: true })}
            >
              <KnockSign number={number} />
            </button>
          ))}
        </div>
      </div>
      <PassQr route="t" note={t("organiser.host_pass")} issue={issue} />
    </Dialog>
  );
}
