import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { listen } from "../../core/listen.ts";
import { Ribbon } from "./Ceremony.tsx";
import { Honours } from "./Honours.tsx";

const QUIET_SECONDS = 0.8;

/** False until the screen has been left alone for a moment since `what` appeared or changed. */
function useTapsHaveStopped(what: unknown): boolean {
  const [calmFor, setCalmFor] = useState<{ what: unknown }>();
  useEffect(() => {
    const wait = () =>
      clock.after(QUIET_SECONDS, () => {
        stopListening();
        setCalmFor({ what });
      });
    let cancel = wait();
    const stopListening = listen("pointerdown", () => {
      cancel();
      cancel = wait();
    });
    return () => {
      cancel();
      stopListening();
    };
  }, [what]);
  return calmFor !== undefined && calmFor.what === what;
}

type Props = {
  title: string;
  buttons: ComponentChildren;
  /** This must change whenever the buttons change their meaning. */
  choice?: unknown;
  children: ComponentChildren;
};

/** Shows the summary after a ceremony. Taps and keys meant for Skip never reach its buttons. */
export function Recap({ title, buttons, choice, children }: Props) {
  const calm = useTapsHaveStopped(choice);
  const picture = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) picture.current!.focus({ preventScroll: true });
  }, [choice]);
  return (
    <section class="recap">
      <div ref={picture} class="beat" tabIndex={0}>
        <Ribbon>{title}</Ribbon>
        <div class="picture shrinking">{children}</div>
      </div>
      <div key={choice} class={`foot on-turf ${calm ? "" : "settling"}`}>
        <Honours />
        {buttons}
      </div>
    </section>
  );
}
