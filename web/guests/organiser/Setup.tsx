// A race night is prepared on this page.
import { useState } from "preact/hooks";
import { backend, site, useAbout, useAnswer } from "../../core/backend/index.ts";
import { Question } from "../../core/controls/Dialog.tsx";
import { Segments, submitted, Switch, unfold } from "../../core/controls/fields.tsx";
import { complain } from "../../core/controls/Notices.tsx";
import { Page } from "../../core/controls/Page.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { go } from "../../core/route.ts";
import { NIGHT_COUNTDOWNS } from "../../play/menu/HostControls.tsx";
import { HouseForm } from "../../play/setup/HouseForm.tsx";
import { GameCards } from "../../play/setup/GameCards.tsx";
import { NIGHT } from "../../rule_tables.ts";
import type { About } from "../../wire.d.ts";
import { type Draft, rehearse, setUp } from "./drafts.ts";
import { blankRows, boundsOf, horseNames, programmeOf } from "./plan.ts";
import { PlanFields } from "./PlanFields.tsx";

function Form({ about }: { about: About }) {
  const draft: Draft = {
    name: "",
    races: blankRows("races", about.proposed.races),
    teams: [[""]],
    guests: [],
    countdown: NIGHT.countdown,
    schedina: false,
    ...setUp.value,
    // A draft that was typed before horses had owners has two cells to a horse.
    horses: setUp.value.horses?.map(([name, sponsor, owner = ""]) => [name, sponsor, owner]) ??
      blankRows("horses", NIGHT.horses),
    house: { ...about.proposed, ...setUp.value.house },
  };
  const change = (changes: Partial<Draft>) => setUp.value = { ...draft, ...changes };
  const { countdown, schedina, house } = draft;
  const listed = useAnswer(() => draft.opened ? backend.describeTable(draft.opened) : undefined);
  const opened = listed.data?.summary.phase !== "ended" && listed.data?.code;
  const [asking, setAsking] = useState(false);
  const open = useSingleTap(async (rehearsal: boolean) => {
    const horses = horseNames(draft.horses, about.stable);
    const table = { horses, countdown, schedina, house: { ...house, races: draft.races.length } };
    if (rehearsal) return await rehearse(table, draft).catch(complain);
    await backend.createTable({ ...table, night: programmeOf(draft) }).then(({ code }) => {
      change({ opened: code });
      go(`t/${code}`);
    }, complain);
  });
  return (
    <form
      class="new-game stack"
      onSubmit={submitted(() => opened ? setAsking(true) : open(false))}
      onInvalidCapture={unfold}
    >
      <section class="paper stack">
        <h2 class="unseen">{t("organiser.programme")}</h2>
        <p>{t("organiser.about")}</p>
        {opened && (
          <a class="button gold" href={`#/t/${opened}`}>
            {t("organiser.opened", { code: opened })}
          </a>
        )}
        <PlanFields plan={draft} about={about} bounds={boundsOf(about)} onChange={change} />
        <h3>{t("host.countdown")}</h3>
        <Segments
          label={t("host.countdown")}
          options={NIGHT_COUNTDOWNS}
          value={countdown}
          show={(seconds) => seconds ? `${seconds} s` : t("house.off")}
          onChange={(countdown) => change({ countdown })}
        />
        <details>
          <summary>{t("house.title")}</summary>
          <div class="stack">
            <GameCards night house={house} about={about} onChange={(house) => change({ house })} />
            <Switch
              label={t("schedina.title")}
              hint={t("new.schedina_hint")}
              on={schedina}
              onChange={(schedina) => change({ schedina })}
            />
            <HouseForm night house={house} onChange={(house) => change({ house })} />
          </div>
        </details>
        <button
          type="button"
          onClick={(event) => event.currentTarget.form!.reportValidity() && open(true)}
        >
          {t("organiser.rehearse")}
        </button>
      </section>
      <div class="go">
        <button type="submit" class="primary big">{t("organiser.open")}</button>
      </div>
      {asking && opened && (
        <Question
          label={t("organiser.opened", { code: opened })}
          question={t("organiser.open_again")}
          onConfirm={() => open(false)}
          onClose={() => setAsking(false)}
        />
      )}
    </form>
  );
}

export function Setup() {
  const { data: about, refusal } = useAbout();
  return (
    <Page title={t("organiser.night")}>
      {refusal && <p class="paper" role="alert">{refusal.text}</p>}
      {site
        ? (
          <div class="paper">
            <site.NoPhones />
          </div>
        )
        : about && <Form about={about} />}
    </Page>
  );
}
