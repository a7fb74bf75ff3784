import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { complain } from "../ui/Notices.tsx";
import type { Request } from "../wire.d.ts";
import type { Link } from "./link.ts";
import type { Scene } from "./scene.ts";
import type { Stage } from "./stage.ts";

export type Table = Scene & {
  code: string;
  link: Link;
  stage: Stage;
  /** This device's seats that a person is playing now. */
  playing: number[];
  /** Whether this device may start a race or go on to the next. */
  seated: boolean;
  /** Resolves to whether the table took the command; a refusal is shown. */
  act: (command: Request) => Promise<boolean>;
};

/** These mean the same whichever race is on when they arrive. */
const TIMELESS = [
  "sit",
  "use_pass",
  "issue_pass",
  "adjust",
  "take_host",
  "pass_host",
  "set_bot",
  "take_seat",
];

/** Anyone may tap these, and being second is no mistake. */
const FOR_ALL = ["start", "next_race", "run_rest"];

export function tableOf(scene: Scene, link: Link, stage: Stage): Table {
  const { view: { seats, evening }, mine } = scene;
  const act = async (command: Request) => {
    const race = TIMELESS.includes(command.type) ? null : evening.number;
    const refusal = await link.ask({ command, race });
    const beaten = FOR_ALL.includes(command.type) &&
      /^(phase_|other_race)/.test(refusal?.code ?? "");
    // In its turn: "the race is over" would give away a roll that is still in the air.
    if (refusal && !beaten) stage.push({ type: "cue", run: () => complain(refusal) });
    return !refusal;
  };
  const playing = mine.seats.filter((seat) => seats[seat]?.present && !seats[seat].bot);
  return {
    ...scene,
    code: link.code,
    link,
    stage,
    playing,
    seated: mine.host || playing.length > 0,
    act,
  };
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useContext(TableContext)!;
}
