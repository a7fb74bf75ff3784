// A device shows each hint once, the first time that it applies.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { clock } from "../clock.ts";
import { remembered } from "../device.ts";
import { type Key, t } from "../language/i18n.ts";
import { Icon } from "./Icon.tsx";

/** A hint that disappears sooner than this counts as unread, and is shown again later. */
const READING_SECONDS = 2;
const BRIEF_SECONDS = 10;

type TopicOf<K> = K extends `hint.${infer Topic}` ? Topic : never;
type Props =
  & { when?: boolean; brief?: boolean }
  & (
    | { topic: TopicOf<Key>; text?: undefined }
    | { topic: string; text: string }
  );

const seen = remembered<string[]>("hints", []);
/** These topics are waiting to be shown. Only the first of them is on the screen. */
const waiting = signal<string[]>([]);

function markSeen(topic: string): void {
  if (!seen.value.includes(topic)) seen.value = [...seen.value, topic];
}

/**
 * Shows the text `hint.<topic>`, or `text`, in a place of its own so that it covers nothing. A
 * `brief` hint disappears by itself, so that a lasting cause does not hold up the other hints.
 */
export function Hint({ topic, text, when = true, brief }: Props) {
  const wanted = when && !seen.value.includes(topic);
  const shown = wanted && waiting.value[0] === topic;
  useEffect(() => {
    if (!wanted) return;
    waiting.value = [...waiting.value, topic];
    return () => waiting.value = waiting.value.filter((other) => other !== topic);
  }, [wanted, topic]);
  useEffect(() => {
    if (!shown) return;
    const since = clock.now();
    return () => clock.now() - since >= READING_SECONDS && markSeen(topic);
  }, [shown, topic]);
  useEffect(() => {
    if (shown && brief) return clock.after(BRIEF_SECONDS, () => markSeen(topic));
  }, [shown, topic]);
  if (!shown) return null;
  return (
    <div class="tip" role="note" data-topic={topic}>
      <p>{text ?? t(`hint.${topic}` as Key)}</p>
      <button
        type="button"
        class="bare"
        aria-label={t("ui.got_it")}
        onClick={() => markSeen(topic)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
