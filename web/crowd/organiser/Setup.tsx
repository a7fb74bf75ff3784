// The page on which a race night is prepared.
import { useState } from "preact/hooks";
import { backend, site, useAbout, useAnswer } from "../../backend/index.ts";
import { remembered } from "../../lib/device.ts";
import { t } from "../../lib/i18n.ts";
import { go } from "../../lib/route.ts";
import { HouseForm } from "../../pages/HouseForm.tsx";
import { NIGHT } from "../../rule_tables.ts";
import { NIGHT_COUNTDOWNS } from "../../screens/menu/HostControls.tsx";
import { Question } from "../../ui/Dialog.tsx";
import { Segments, submitted, Switch, unfold } from "../../ui/fields.tsx";
import { complain } from "../../ui/Notices.tsx";
import { Page } from "../../ui/Page.tsx";
import { useSingleTap } from "../../ui/taps.ts";
import type { About, HouseRules } from "../../wire.d.ts";
import { blankRows, horseNames, openNight, type Plan, programmeOf } from "./plan.ts";
import { PlanFields } from "./PlanFields.tsx";

/** `opened` is the code of the real night that was last made from it. */
type Draft = Plan & { countdown: number; schedina: boolean; house: HouseRules; opened?: string };

/** The number is the version of its shape. */
const saved = remembered<Partial<Draft>>("night.1", {});

function Form({ about }: { about: About }) {
  const draft: Draft = {
    name: "",
    races: blankRows(about.proposed.races),
    horses: blankRows(NIGHT.horses),
    teams: [[""]],
    countdown: NIGHT.countdown,
    schedina: false,
    ...saved.value,
    house: { ...about.proposed, ...saved.value.house },
  };
  const change = (changes: Partial<Draft>) => saved.value = { ...draft, ...changes };
  const { countdown, schedina, house } = draft;
  const listed = useAnswer(() => draft.opened ? backend.describeTable(draft.opened) : undefined);
  const opened = listed.data?.summary.phase !== "ended" && listed.data?.code;
  const [asking, setAsking] = useState(false);
  const open = useSingleTap(async (rehearsal: boolean) => {
    const horses = horseNames(draft.horses, about.stable);
    const table = { horses, countdown, schedina, house: { ...house, races: draft.races.length } };
    await openNight(table, programmeOf(draft), rehearsal).then((code) => {
      if (!rehearsal) change({ opened: code });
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
        <PlanFields plan={draft} about={about} onChange={change} />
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
            <Switch
              label={t("schedina.title")}
              hint={t("new.schedina_hint")}
              on={schedina}
              onChange={(schedina) => change({ schedina })}
            />
            <HouseForm house={house} onChange={(house) => change({ house })} />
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
