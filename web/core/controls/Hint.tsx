// A tip that a device shows once, the first time that something happens to it.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { clock } from "../clock.ts";
import { remembered } from "../device.ts";
import { type Key, t } from "../language/i18n.ts";
import { Icon } from "./Icon.tsx";

/** A hint that goes sooner than this has not been read, and comes again. */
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
/** The topics that want to be shown. Only the first is. */
const waiting = signal<string[]>([]);

function markSeen(topic: string): void {
  if (!seen.value.includes(topic)) seen.value = [...seen.value, topic];
}

/**
 * Shows `hint.<topic>`, or `text`. It takes a place in the layout, so it covers nothing.
 * A `brief` one goes by itself, for a cause that lasts and would hold up every other hint.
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
