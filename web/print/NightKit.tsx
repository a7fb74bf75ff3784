// An organiser prints a race night's sheets from this page.
import { useState } from "preact/hooks";
import { backend, useAnswer } from "../core/backend/index.ts";
import { Switch } from "../core/controls/fields.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { Page } from "../core/controls/Page.tsx";
import { t } from "../core/language/i18n.ts";
import { range } from "../core/range.ts";
import { useSilks } from "../graphics/art/silks.tsx";
import { linkTo, shortAddress, useAddresses } from "../play/joining/addresses.ts";
import { useOpenTable } from "../play/table/context.ts";
import { guestAddress } from "../play/table/guestAddress.ts";
import type { View } from "../wire.d.ts";
import { posterSheets, programmeSheets, teamSheets, type Ways } from "./night.tsx";
import { OWN_MARGINS, PartPicker } from "./options.tsx";
import { WIDE_MARGINS } from "./tiling.ts";

const SHEETS = { programme: programmeSheets, poster: posterSheets, cards: teamSheets };
type Part = keyof typeof SHEETS;

async function waysIn(address: string, code: string, teams: number): Promise<Ways> {
  const texts = [null, ...range(teams)].map((team) => linkTo(address, guestAddress(code, team)));
  const links = texts.map(async (text) => ({ text, rows: await backend.qr({ text }) }));
  return { code, address, links: await Promise.all(links) };
}

function Kit({ code, view }: { code: string; view: View }) {
  const { all: addresses, address, choose } = useAddresses();
  const night = view.game.night!;
  const all: Part[] = ["programme", "poster"];
  if (night.teams.length) all.push("cards");
  const [parts, setParts] = useState<readonly Part[]>(all);
  const [wideMargins, setWideMargins] = useState(OWN_MARGINS);
  useSilks(view.game.silks);
  // All the codes are fetched together, so that no card is printed with a blank for its code.
  const { data: ways, refusal } = useAnswer(
    () => address ? waysIn(address, code, night.teams.length) : undefined,
    [address, night.teams.length],
  );
  const ready = addresses && ways?.address === address;
  const sheets = parts.flatMap((part) => SHEETS[part]({ view, night, ways }));
  return (
    <div class="kit">
      <div class="paper stack kit-options">
        <PartPicker {...{ all, parts }} name={(it) => t(`organiser.${it}`)} onChange={setParts} />
        {addresses && (
          <ul class="warnings">
            <li>{t(address ? "organiser.address" : "invite.private")}</li>
          </ul>
        )}
        {addresses && addresses.length > 1 && (
          <label class="field">
            <span>{t("invite.other_address")}</span>
            <select value={address} onChange={(event) => choose(event.currentTarget.value)}>
              {addresses.map((url) => <option key={url} value={url}>{shortAddress(url)}</option>)}
            </select>
          </label>
        )}
        {refusal && <p role="alert">{refusal.text}</p>}
        <Switch label={t("print.wide_margins")} on={wideMargins} onChange={setWideMargins} />
        <button
          type="button"
          class="primary big"
          disabled={!ready || !sheets.length}
          onClick={() => print()}
        >
          <Icon name="print" />
          {t("print.go", { n: sheets.length })}
        </button>
      </div>
      <div class="sheets" style={{ "--fit": wideMargins ? WIDE_MARGINS : 1 }}>{sheets}</div>
    </div>
  );
}

export function NightKit({ code }: { code: string }) {
  const { playback, connection } = useOpenTable(code);
  const view = playback.scene.value?.view;
  const waiting = view ? t("refusal.night_only") : t("table.connecting");
  return (
    <Page title={t("organiser.print")} back={`t/${code}`}>
      {view?.game.night
        ? <Kit code={code} view={view} />
        : <p class="paper" role="status">{connection.refusal.value?.text ?? waiting}</p>}
    </Page>
  );
}
