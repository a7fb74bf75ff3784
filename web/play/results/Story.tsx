import { useState } from "preact/hooks";
import { backend, useAnswer } from "../../core/backend/index.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { locale, t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { colourOfFace } from "../../graphics/art/Face.tsx";
import type { NightStory, Page, Story } from "../../wire.d.ts";
import { useTable } from "../table/context.ts";
import { guestName, teamName } from "../table/names.ts";
import { useResultsWithheld } from "../table/withheld.ts";
import { Account } from "./Account.tsx";
import { Chart, gridFor, type Series } from "./Chart.tsx";
import { Awards } from "./Places.tsx";
import { ReplayDialog } from "./Replay.tsx";

/** Fetches the evening's story, up to the step that this screen had reached when it asked. */
export function useStory() {
  const { code, step } = useTable();
  const [upto] = useState(step);
  return useAnswer(() => backend.story(code, upto));
}

type ChipsProps = { label: string; series: Series[]; races: number[]; unraced?: number };

function ChipsChart({ label, series, races, unraced }: ChipsProps) {
  if (races.length < 2) return <p class="hint">{t("story.too_early")}</p>;
  return (
    <Chart
      label={label}
      series={series}
      xs={races}
      ys={gridFor(series.flatMap((line) => line.values))}
      showX={(race) => race === unraced ? t("story.end") : race ? String(race) : t("story.start")}
      showY={(chips) => chips.toLocaleString(locale(), { notation: "compact" })}
    />
  );
}

function NightCharts({ night: { teams, leaders } }: { night: NightStory }) {
  const { view } = useTable();
  const charts: [string, Series[]][] = [
    [
      t("story.teams"),
      teams.map(({ team, scores }) => (
        { name: teamName(view, team), colour: colourOfFace(team), values: scores }
      )),
    ],
    [
      t("story.leaders"),
      leaders.map(({ line, worth }, at) => (
        { name: guestName(line), colour: colourOfFace(at), values: worth }
      )),
    ],
  ];
  return (
    <>
      {charts.filter(([, series]) => series.length).map(([label, series]) => (
        <section key={label}>
          <h3>{label}</h3>
          <ChipsChart label={label} series={series} races={range(series[0].values.length)} />
        </section>
      ))}
    </>
  );
}

function SeatsChart({ story }: { story: Story }) {
  const { seats, evening } = useTable().view;
  // An evening that ends during the betting has a last page of refunds, with no race.
  const pages = story.pages.filter((page) =>
    page.paid || page.number === 0 || evening.phase === "ended"
  );
  const unraced = pages.find((page) => page.number && !page.paid)?.number;
  const series = seats.slice(0, pages[0]?.worth.length ?? 0).map(({ name, face }, seat) => (
    { name, colour: colourOfFace(face), values: pages.map((page) => page.worth[seat]) }
  ));
  const races = pages.map((page) => page.number);
  return <ChipsChart label={t("story.chart")} {...{ series, races, unraced }} />;
}

function LedgerPage({ page, onReplay }: { page: Page; onReplay: () => void }) {
  const { horses } = useTable().view.evening;
  const seats = [...new Set(page.account.map((line) => line.player))].sort((a, b) => a - b);
  const podium = page.finished.slice(0, 3).map((horse) => horses[horse]).join(", ");
  return (
    <details>
      <summary>
        {page.number ? t("story.race", { n: page.number }) : t("reason.start")}
        {page.number > 0 && `: ${page.paid ? podium || t("result.nobody") : t("story.unfinished")}`}
        {page.corrections > 0 && ` · ${t("story.corrected", { n: page.corrections })}`}
      </summary>
      <div class="stack">
        {page.paid && page.rolls > 0 && (
          <div>
            <button type="button" onClick={onReplay}>
              <Icon name="play" />
              {t("replay.button")}
            </button>
          </div>
        )}
        <div class="accounts">
          {seats.map((seat) => (
            <Account
              key={seat}
              seat={seat}
              lines={page.account}
              change={page.change[seat]}
              total={page.worth[seat]}
              label={t("story.standing")}
            />
          ))}
        </div>
      </div>
    </details>
  );
}

export function StoryDialog({ onClose }: { onClose: () => void }) {
  const { data: story, refusal } = useStory();
  const [replaying, setReplaying] = useState<number>();
  const withheld = useResultsWithheld();
  return (
    <Dialog title={t("story.title")} kind="wide" onClose={onClose}>
      {withheld ? <p>{t("ceremony.withheld")}</p> : !story ? <p>{refusal?.text ?? "…"}</p> : (
        <>
          <div class="pair">
            {story.night ? <NightCharts night={story.night} /> : <SeatsChart story={story} />}
            {story.awards.length > 0 && <Awards awards={story.awards} />}
          </div>
          {story.pages.length > 0 && <h3>{t(story.night ? "story.races" : "story.ledger")}</h3>}
          {story.pages.map((page) => (
            <LedgerPage
              key={page.number}
              page={page}
              onReplay={() => setReplaying(page.number)}
            />
          ))}
        </>
      )}
      {replaying && <ReplayDialog number={replaying} onClose={() => setReplaying(undefined)} />}
    </Dialog>
  );
}
