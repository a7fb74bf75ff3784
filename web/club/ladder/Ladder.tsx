// "Alone" leads to this page. Its route names the player, and then the meeting being read.
import { useEffect } from "preact/hooks";
import { backend, useAnswer } from "../../core/backend/index.ts";
import { ConfirmButton, Dialog } from "../../core/controls/Dialog.tsx";
import { Segments } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { Page } from "../../core/controls/Page.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { go } from "../../core/route.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { useSilks } from "../../graphics/art/silks.tsx";
import { changer } from "../../play/club/own.ts";
import type { Climber, Rung } from "../../wire.d.ts";
import { Briefing } from "./Briefing.tsx";
import { Course } from "./Course.tsx";
import { openMeeting } from "./opening.ts";
import { MOST_STARS, Star } from "./Stars.tsx";
import { Who } from "./Who.tsx";

/**
 * In place of a profile in the route, this asks who is playing even if there is only one member.
 */
const ASK = "who";

const SERIES = ["gold_cup", "palio"] as const;

function FreeGame() {
  return (
    <a class="button" href="#/new/alone">
      <Icon name="dice" />
      {t("ladder.free")}
    </a>
  );
}

function Entry({ rung, onPlay }: { rung: Rung; onPlay: () => Promise<void> }) {
  const play = useSingleTap(onPlay);
  if (!rung.open) return <p class="dialog-foot hint">{t("ladder.shut_why")}</p>;
  return (
    <div class="dialog-foot row end meeting-entry">
      <button type="button" class={rung.table ? "" : "primary big"} onClick={play}>
        {t(rung.table ? "ladder.restart" : "ladder.play")}
      </button>
      {rung.table && (
        <a class="button primary big" href={`#/t/${rung.table}`}>{t("ladder.go_on")}</a>
      )}
    </div>
  );
}

function Climb({ player, reading }: { player: Climber; reading?: string }) {
  const { club } = player;
  const { data: all, refusal } = useAnswer(() => backend.ladder(club, player.id));
  const read = all?.find((rung) => String(rung.number) === reading);
  const series = read?.meeting.series ?? SERIES.find((it) => it === reading) ?? SERIES[0];
  useSilks([player.silks]);
  useEffect(() => {
    document.querySelector(".stop[aria-current]")?.scrollIntoView({ block: "center" });
  }, [all, series]);
  if (!all) return refusal ? <p class="paper" role="alert">{refusal.text}</p> : null;
  const rungs = all.filter((rung) => rung.meeting.series === series);
  const furthest = rungs.filter((rung) => rung.open).at(-1)!;
  const next = furthest.stars ? rungs.find((rung) => rung.stars < MOST_STARS) : furthest;
  const open = (what: string | number) => go(`ladder/${player.id}/${what}`, true);
  const show = (rung?: Rung) => open(rung?.number ?? series);
  const remove = () => changer(club, () => go(""))({ type: "delete_profile", profile: player.id });
  const won = rungs.reduce((sum, rung) => sum + rung.stars, 0), of = MOST_STARS * rungs.length;
  return (
    <>
      <div class="row on-turf ladder-head">
        <a
          class="button tag"
          href={`#/ladder/${ASK}`}
          aria-label={t("ladder.change", { name: player.name })}
        >
          <Face face={player.face} />
          <span class="clipped">{player.name}</span>
        </a>
        <b role="img" aria-label={t("ladder.stars", { n: won, of })}>
          <Star />
          {won}/{of}
        </b>
        <FreeGame />
      </div>
      <div class="ladder-series">
        <Segments
          label={t("ladder.series")}
          value={series}
          options={SERIES}
          show={(it) => t(`ladder.series.${it}`)}
          onChange={open}
        />
      </div>
      <Course rungs={rungs} next={next} onPick={show} />
      {!player.member && (
        <div class="row centre on-turf">
          <ConfirmButton
            label={t("ladder.delete")}
            question={t("ladder.delete_sure", { name: player.name })}
            onConfirm={remove}
          />
        </div>
      )}
      {next && (
        <div class="go">
          <button type="button" class="primary big" onClick={() => show(next)}>
            <Icon name="play" />
            {t(next.stars ? "ladder.again" : "ladder.numbered", { n: next.number })}
          </button>
        </div>
      )}
      {read && (
        <Dialog
          title={`${read.number}. ${t(`meeting.${read.meeting.id}`)}`}
          onClose={() => show()}
        >
          <Briefing meeting={read.meeting} />
          <Entry rung={read} onPlay={() => openMeeting(club, player.id, read.number)} />
        </Dialog>
      )}
    </>
  );
}

export function Ladder({ profile, meeting }: { profile?: string; meeting?: string }) {
  const { data: people, refusal } = useAnswer(() => backend.climbers());
  const player = !profile && people?.length === 1
    ? people[0]
    : people?.find(({ id }) => id === profile);
  return (
    <Page title={t("ladder.title")}>
      {refusal && <p class="paper" role="alert">{refusal.text}</p>}
      {player && <Climb player={player} reading={meeting} />}
      {people && !player && (
        <>
          <Who people={people} onPick={({ id }) => go(`ladder/${id}`, true)} />
          <div class="row centre on-turf">
            <FreeGame />
          </div>
        </>
      )}
    </Page>
  );
}
