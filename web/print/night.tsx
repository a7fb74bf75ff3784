// These are a race night's sheets. Without `ways`, those that only carry a QR code are left out.
import { spacedCode } from "../core/codes.ts";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../core/language/i18n.ts";
import { range } from "../core/range.ts";
import { Horse } from "../graphics/art/Horse.tsx";
import { QrPicture } from "../graphics/art/Qr.tsx";
import { Silk } from "../graphics/art/silks.tsx";
import { planOf } from "../guests/organiser/plan.ts";
import { shortAddress } from "../play/joining/addresses.ts";
import { rulesInForce } from "../play/rules/TableRules.tsx";
import type { Programme, View } from "../wire.d.ts";
import { Sheet } from "./Sheet.tsx";

/** `links` are the table's own, and then each team's. */
export type Ways = { code: string; address: string; links: { text: string; rows: string[] }[] };
type Night = { view: View; night: Programme; ways?: Ways };

/** In the smallest of these types, a column holds at least `LINES` lines of `LETTERS` letters. */
const POINTS = [13, 12, 11, 10, 9, 8, 7, 6];
const [LINES, LETTERS] = [50, 45];
const CARDS = 4;

const nameOf = (night: Programme) => night.name || t("organiser.night");
const noteOf = (night: Programme) => night.rehearsal ? t("organiser.rehearsal") : "";

function Way({ ways: { code, address, links }, team = -1 }: { ways: Ways; team?: number }) {
  return (
    <>
      <QrPicture {...links[team + 1]} label={t("invite.qr")} />
      <p>
        {t("invite.or_open")} <b>{shortAddress(address)}</b> {t("invite.and_type")}{" "}
        <b class="code">{spacedCode(code)}</b>
      </p>
    </>
  );
}

/** A line is a race or a horse, with its number from 0, its name, and the notes under that. */
type Line = { at: number; name: string; notes: string[] };
type Column = { of: "races" | "horses"; lines: Line[] };

function columnsOf(view: View): Column[] {
  const plan = planOf(view);
  const line = (at: number, name: string, ...notes: string[]) => ({
    at,
    name,
    notes: notes.filter(Boolean),
  });
  const { finale } = view.game.house;
  const races = plan.races.map(([name, sponsor], at) => {
    const grand = finale && at === plan.races.length - 1 ? t("show.grand", { n: finale }) : "";
    return line(at, name || t("organiser.race", { n: at + 1 }), sponsor, grand);
  });
  const horses = plan.horses.map(([name, sponsor, owner], at) =>
    line(
      at,
      name,
      owner && `${t("organiser.owner")}: ${owner}`,
      sponsor && `${t("organiser.sponsor")}: ${sponsor}`,
    )
  );
  const cut = (of: Column["of"], lines: Line[]): Column[] => {
    const texts = lines.flatMap(({ name, notes }) => [name, ...notes]);
    const height = texts.reduce((sum, text) => sum + Math.ceil(text.length / LETTERS), 0);
    const each = Math.ceil(lines.length / Math.ceil((height + lines.length) / LINES));
    return range(Math.ceil(lines.length / each))
      .map((n) => ({ of, lines: lines.slice(n * each, (n + 1) * each) }));
  };
  return [...cut("races", races), ...cut("horses", horses)];
}

/** Shows the columns in the largest type at which they fit the room that the sheet has left. */
function Columns({ columns }: { columns: Column[] }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (lists = box.current) =>
      lists && POINTS.some((points) => {
        lists.style.fontSize = `${points}pt`;
        return lists.scrollHeight <= lists.clientHeight;
      });
    fit();
    document.fonts.ready.then(() => fit());
  });
  return (
    <div ref={box} class="lists">
      {columns.map(({ of, lines }) => (
        <div key={`${of} ${lines[0].at}`}>
          <h3>{t(`organiser.${of}`)}</h3>
          <ol>
            {lines.map(({ at, name, notes }) => (
              <li key={at}>
                {of === "horses" ? <Silk horse={at} /> : <b>{at + 1}</b>}
                <span>
                  <strong>{name}</strong>
                  {notes.map((note) => <i key={note}>{note}</i>)}
                </span>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

function HowToPlay({ view: { game }, ways }: Night) {
  return (
    <div class="how">
      <div>
        <h3>{t("organiser.how")}</h3>
        <p>{([1, 2, 3, 4] as const).map((n) => t(`organiser.how_${n}`)).join(" ")}</p>
        <p>
          <b>{t("organiser.rules")}</b> {rulesInForce(game).map(({ line }) => line).join(" ")}
        </p>
        <p>{t("organiser.no_phone")}</p>
      </div>
      <div>{ways && <Way ways={ways} />}</div>
    </div>
  );
}

export function programmeSheets({ view, night, ways }: Night) {
  const columns = columnsOf(view);
  return range(Math.ceil(columns.length / 2)).map((sheet) => (
    <Sheet
      key={`programme ${sheet}`}
      kind="night-programme"
      title={t("organiser.programme")}
      note={noteOf(night)}
    >
      <h2>{nameOf(night)}</h2>
      <Columns columns={columns.slice(2 * sheet, 2 * sheet + 2)} />
      {sheet === 0 && <HowToPlay {...{ view, night, ways }} />}
    </Sheet>
  ));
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
