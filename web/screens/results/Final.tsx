import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { backend } from "../../backend/index.ts";
import { download } from "../../lib/download.ts";
import { useFit } from "../../lib/fit.ts";
import { list, number, t } from "../../lib/i18n.ts";
import { range } from "../../lib/range.ts";
import { go } from "../../lib/route.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import { complain } from "../../ui/Notices.tsx";
import { PlayerFace, PlayerTag } from "../tags.tsx";
import { Awards, ChipsChart, StoryDialog, useStory } from "./Story.tsx";

export function ExportButton() {
  const { code, step } = useTable();
  return (
    <button
      type="button"
      onClick={() => download(backend.sheet(code, step), `galoppo-${code}.toml`).catch(complain)}
    >
      <Icon name="save" />
      {t("menu.export")}
    </button>
  );
}

function Standings() {
  const { view } = useTable();
  const { chips, debts, places } = view.purse;
  const seats = range(places.length).sort((a, b) => places[a] - places[b]);
  const winners = seats.filter((seat) => places[seat] === 1);
  return (
    <section class="paper stack standings">
      <div class="winners">
        {winners.slice(0, 4).map((seat) => <PlayerFace key={seat} seat={seat} />)}
      </div>
      <h2>{t("final.wins", { names: list(namesOf(view, winners)), n: winners.length })}</h2>
      <ol class={seats.length > 7 ? "crowded" : ""}>
        {seats.map((seat) => (
          <li key={seat} class={places[seat] === 1 ? "first" : ""}>
            <span class="place">{places[seat]}</span>
            <PlayerTag seat={seat} />
            {debts[seat] > 0 && (
              <small>{t("final.debt", { chips: chips[seat], debt: debts[seat] })}</small>
            )}
            <b>{number(chips[seat] - debts[seat])}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Final() {
  const frame = useFit<HTMLDivElement>();
  const { code, view, may } = useTable();
  const story = useStory().data;
  const [reading, setReading] = useState(false);
  const { rematch } = view.evening;
  const again = () =>
    backend.rematch(code).then(
      (next) => go(`t/${next.code}`),
      complain,
    );
  return (
    <div class="results">
      <div ref={frame} class="results-scroll" tabIndex={0}>
        <Standings />
        {story && (
          <section class="paper stack">
            <h2>{t("story.chart")}</h2>
            <ChipsChart story={story} />
            <Awards story={story} />
          </section>
        )}
      </div>
      <div class="foot on-turf">
        <a class="button roomy-only" href="#/">{t("menu.home")}</a>
        <button type="button" onClick={() => setReading(true)}>
          <Icon name="chart" />
          {t("story.button")}
        </button>
        <ExportButton />
        {rematch
          ? <a class="button primary big" href={`#/t/${rematch}`}>{t("final.rematch")}</a>
          : may("rematch") && (
            <button type="button" class="primary big" onClick={again}>{t("final.rematch")}</button>
          )}
      </div>
      {reading && <StoryDialog onClose={() => setReading(false)} />}
    </div>
  );
}
