// This is the top bar's sound control. It also decides whether this device is the one that plays.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Switch } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { isPublic, remembered, small, soundChoice, touched } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { listen } from "../../core/listen.ts";
import { useLook } from "../table/asking.ts";
import { seesBigScreen } from "../table/bigScreen.ts";
import { type Table, useTable } from "../table/context.ts";
import { television } from "../television/television.ts";
import { hasAudio, openAudio, running } from "./output.ts";

const Soundtrack = lazyPart(async () => (await import("./Soundtrack.ts")).Soundtrack, () => null);

/** Each is null until it has been switched by hand. */
const CHOICES = {
  music: remembered<boolean | null>("music", null),
  effects: remembered<boolean | null>("effects", null),
  voice: remembered<boolean | null>("voice", null),
};

/** Says how well this device would serve as its room's loudspeaker. The table picks the highest. */
function speakerRank({ role, mine, room, slip }: Table): number {
  if (television.value) return 4;
  if (role === "screen" || (role === "shared" && mine.host)) return touched.value ? 2 : 3;
  if (role === "shared") return isPublic ? 1 : 0;
  return room?.big_screens === 0 && !slip && (mine.host || isPublic) ? 1 : 0;
}

function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => listen("visibilitychange", () => setHidden(document.hidden)), []);
  return hidden;
}

/** True while the browser keeps wanted sound back. The delay outlasts the tap that frees it. */
function useBlocked(wanted: boolean): boolean {
  const [blocked, setBlocked] = useState(false);
  const waiting = wanted && hasAudio && !running.value;
  useEffect(() => {
    if (waiting) openAudio();
    return clock.after(0.5, () => setBlocked(waiting));
  }, [waiting]);
  return blocked;
}

export function Sound() {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const hidden = useHidden();
  useLook("speaker", speakerRank(table));
  const away = table.role === "alone" && seesBigScreen(table.code) === false;
  const chosen = table.speaker.value || away;
  const on = soundChoice.value ?? chosen;
  // A phone that is switched on beside a big screen adds only effects, unless it is asked for more.
  const whole = chosen || !small.value;
  const parts = {
    music: CHOICES.music.value ?? whole,
    effects: CHOICES.effects.value ?? true,
    voice: CHOICES.voice.value ?? whole,
  };
  const audible = on && Object.values(parts).includes(true);
  // Agreeing with the table is not stored, so that it may choose again on another evening.
  const playHere = (wanted: boolean) => soundChoice.value = wanted === chosen ? null : wanted;
  const blocked = useBlocked(audible);
  const audio = audible && !hidden && !table.view.evening.settings.paused && running.value;
  return (
    <>
      {blocked
        ? (
          <button type="button" class="gold" aria-label={t("sound.unblock")} onClick={openAudio}>
            <Icon name="sound" />
            <span class="roomy-only">{t("sound.unblock")}</span>
          </button>
        )
        : (
          <button
            type="button"
            class="bare"
            aria-label={t(audible ? "sound.is_on" : "sound.is_off")}
            onClick={() => setOpen(true)}
          >
            <Icon name={audible ? "sound" : "mute"} />
          </button>
        )}
      {audio && <Soundtrack audio={audio} {...parts} />}
      {open && (
        <Dialog title={t("sound.title")} onClose={() => setOpen(false)}>
          <Switch
            label={t("sound.here")}
            hint={chosen ? undefined : t("sound.elsewhere")}
            on={on}
            onChange={playHere}
          />
          {(["music", "effects", "voice"] as const).map((part) => (
            <Switch
              key={part}
              label={t(`sound.${part}`)}
              hint={part === "voice" ? t("sound.voice_hint") : undefined}
              on={on && parts[part]}
              onChange={(wanted) => {
                CHOICES[part].value = wanted;
                if (!on) playHere(true);
              }}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
