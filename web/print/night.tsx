// A race night's sheets. Without `ways` in, those that only carry a QR code are left out.
import { Horse } from "../art/Horse.tsx";
import { QrPicture } from "../art/Qr.tsx";
import { Silk } from "../art/silks.tsx";
import { planOf } from "../crowd/organiser/plan.ts";
import { t } from "../lib/i18n.ts";
import { range } from "../lib/range.ts";
import { byPlace } from "../pages/TableRules.tsx";
import { shortAddress } from "../screens/joining/addresses.ts";
import type { Programme, View } from "../wire.d.ts";
import { Sheet } from "./Sheet.tsx";

/** `links` are the table's own, and then each team's. */
export type Ways = { code: string; address: string; links: { text: string; rows: string[] }[] };
type Night = { view: View; night: Programme; ways?: Ways };

/** So many lines of a list fit a sheet even if every name and sponsor is as long as it may be. */
const LINES = 14;
const CARDS = 4;

const nameOf = (night: Programme) => night.name || t("organiser.night");
const noteOf = (night: Programme) => night.rehearsal ? t("organiser.rehearsal") : "";

function Way({ ways: { code, address, links }, team = -1 }: { ways: Ways; team?: number }) {
  return (
    <>
      <QrPicture {...links[team + 1]} label={t("invite.qr")} />
      <p>
        {t("invite.or_open")} <b>{shortAddress(address)}</b> {t("invite.and_type")}{" "}
        <b class="code">{code}</b>
      </p>
    </>
  );
}

function Lines({ rows, from, horses }: { rows: string[][]; from: number; horses?: boolean }) {
  const shown = rows.slice(from, from + (horses ? rows.length : LINES));
  return shown.length > 0 && (
    <div>
      <h3>{t(horses ? "organiser.horses" : "organiser.races")}</h3>
      <ol>
        {shown.map(([name, sponsor], at) => (
          <li key={at}>
            {horses ? <Silk horse={at} /> : <b>{from + at + 1}</b>}
            <span>
              <strong>{name || t("organiser.race", { n: from + at + 1 })}</strong>
              {sponsor && <i>{sponsor}</i>}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function programmeSheets({ view, night, ways }: Night) {
  const { races, horses } = planOf(view);
  const { house } = view.game;
  const figures = { n: house.starting_money, ...byPlace(house.payouts) };
  const page = { title: t("organiser.programme"), note: noteOf(night), kind: "night-programme" };
  const longest = Math.max(races.length, horses.length);
  const further = range(Math.ceil(Math.max(0, races.length - LINES) / (2 * LINES)));
  return [
    <Sheet key="programme" {...page}>
      <h2>{nameOf(night)}</h2>
      <div class={longest > 9 ? "lists long" : "lists"}>
        <Lines rows={races} from={0} />
        <Lines rows={horses} from={0} horses />
      </div>
      <div class="how">
        <div>
          <h3>{t("organiser.how")}</h3>
          {([1, 2, 3, 4] as const).map((n) => <p key={n}>{t(`organiser.how_${n}`, figures)}</p>)}
          <p>{t("organiser.no_phone")}</p>
        </div>
        <div>{ways && <Way ways={ways} />}</div>
      </div>
    </Sheet>,
    ...further.map((sheet) => (
      <Sheet key={`races ${sheet}`} {...page}>
        <h2>{nameOf(night)}</h2>
        <div class="lists long">
          {[1, 2].map((at) => <Lines key={at} rows={races} from={(2 * sheet + at) * LINES} />)}
        </div>
      </Sheet>
    )),
  ];
}

export function posterSheets({ night, ways }: Night) {
  if (!ways) return [];
  return [
    <Sheet key="poster" kind="night-poster" title={t("organiser.scan")} note={noteOf(night)}>
      <h2>{nameOf(night)}</h2>
      <div class="runners">{range(4).map((horse) => <Horse key={horse} horse={horse} />)}</div>
      <p>{t("organiser.how_1")}</p>
      <Way ways={ways} />
      <p>{t("organiser.no_phone")}</p>
    </Sheet>,
  ];
}

export function teamSheets({ night, ways }: Night) {
  if (!ways) return [];
  const teams = night.teams.slice(0, ways.links.length - 1);
  return range(Math.ceil(teams.length / CARDS)).map((sheet) => (
    <Sheet key={sheet} kind="night-cards" title={t("organiser.cards")} note={noteOf(night)}>
      {teams.slice(sheet * CARDS, (sheet + 1) * CARDS).map((name, at) => (
        <div key={at}>
          <strong>{nameOf(night)}</strong>
          <h3>{name}</h3>
          <p>{t("organiser.how_1")}</p>
          <Way ways={ways} team={sheet * CARDS + at} />
        </div>
      ))}
    </Sheet>
  ));
}
