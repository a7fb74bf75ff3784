// This context gives a screen its table's scene, and the functions that send it commands.
import { type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import { Connection } from "../../core/backend/connection.ts";
import { backend, site } from "../../core/backend/index.ts";
import { clock } from "../../core/clock.ts";
import { complain } from "../../core/controls/Notices.tsx";
import { small } from "../../core/device.ts";
import { listen } from "../../core/listen.ts";
import type {
  Cheer,
  Chorus,
  FoundGuests,
  FromTable,
  GuestSlip,
  LastCall,
  Request,
} from "../../wire.d.ts";
import { seesBigScreen } from "./bigScreen.ts";
import { Commands } from "./commands.ts";
import { DiceRecord } from "./diceRecord.ts";
import { Playback } from "./playback.ts";
import type { Scene } from "./scene.ts";

export type OpenTable = {
  code: string;
  connection: Connection;
  commands: Commands;
  playback: Playback;
  diceRecord: DiceRecord;
  /** These are the cheers of the last few seconds. They do not wait for playback. */
  cheers: Signal<((Cheer | Chorus) & { id: number })[]>;
  /** The latest answer to `find_guests`. */
  found: Signal<FoundGuests | null>;
  /** True while the table has chosen this device to play its room's sound. */
  speaker: Signal<boolean>;
};

/** A device is a big screen, a big screen with seats, a phone beside one, or a phone on its own. */
export type Role = "screen" | "shared" | "phone" | "alone";

export type Table = Scene & OpenTable & {
  /** These are the device's seats that a person is playing now. */
  playing: number[];
  role: Role;
  /** This is the device's purse in the grandstand. It is null if the device has a seat too. */
  slip: GuestSlip | null;
  /** Ends the ceremony's beat, or all of them, on every device. */
  skipBeat: (all?: boolean) => void;
  /** True if the table offers this device such a command now. */
  may: (type: Scene["mine"]["may"][number]) => boolean;
  /**
   * Resolves to true if the table took the command. A refusal is shown, and a repeat is ignored.
   */
  act: (command: Request) => Promise<boolean>;
  /** Works like `act`, for a command to the grandstand. */
  actInGrandstand: (command: Request) => Promise<boolean>;
};

const CHEER_SECONDS = 3;
const MOST_CHORUSES = 6;

/** Keeps a table open for as long as the component is on the page. */
export function useOpenTable(code: string): OpenTable {
  const table = useMemo(() => {
    const diceRecord = new DiceRecord(code);
    const playback = new Playback(clock);
    const cheers: OpenTable["cheers"] = signal([]);
    let heard = 0;
    const hear = (cheer: Cheer | Chorus) => {
      const id = heard++;
      cheers.value = [...cheers.value, { ...cheer, id }];
      clock.after(CHEER_SECONDS, () => cheers.value = cheers.value.filter((old) => old.id !== id));
    };
    // Hundreds of guests cheer without a break, and only a few bubbles can be read.
    const hearGuests = (loudest: Chorus[]) =>
      loudest.slice(0, Math.max(0, MOST_CHORUSES - cheers.peek().length)).forEach(hear);
    const found: OpenTable["found"] = signal(null);
    const speaker = signal(false);
    // The answer ends this device's time, so it waits for any clock that is still on the screen.
    const answer = (call: LastCall) => {
      const { deadline, thrower } = playback.scene.peek()!;
      const left = Math.max(deadline ?? 0, thrower?.until ?? 0) - clock.now();
      clock.after(Math.max(0, left), () => connection.tell(call));
    };
    const onMessage = (message: FromTable) => {
      diceRecord.hear(message);
      // After a welcome, the table says again whether this device is chosen.
      if (message.type === "welcome") speaker.value = false;
      if (message.type === "cheer") hear(message);
      else if (message.type === "crowd_cheers") hearGuests(message.cheers);
      else if (message.type === "speaker") speaker.value = message.plays;
      else if (message.type === "found") found.value = message;
      else if (message.type !== "last_call") playback.push(message);
      else playback.push({ type: "callback", run: () => answer(message) });
    };
    const connection = new Connection({
      clock,
      open: (since, listener) => backend.openChannel(code, since, listener),
      onMessage,
      onRefusal: complain,
    });
    const commands = new Commands(clock, connection, playback);
    return { code, connection, commands, playback, diceRecord, cheers, found, speaker };
  }, [code]);
  useEffect(() => {
    const { connection, playback } = table;
    playback.hidden = document.hidden;
    // A table in this browser has no socket to lose.
    const check = () => site || connection.check();
    const stops = [
      listen("online", check),
      listen("offline", check),
      listen("pageshow", (event) => event.persisted && check()),
      listen("visibilitychange", () => {
        playback.hidden = document.hidden;
        if (!document.hidden) check();
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      connection.close();
      playback.close();
    };
  }, [table]);
  return table;
}

function roleOf({ mine, room }: Scene, code: string, slip: GuestSlip | null): Role {
  if (!small.value && !slip) return mine.playing.length ? "shared" : "screen";
  return room?.big_screens && seesBigScreen(code) ? "phone" : "alone";
}

export function tableOf(scene: Scene, open: OpenTable): Table {
  const { view, mine } = scene;
  const act: Table["act"] = (command) => open.commands.send(command, view);
  const actInGrandstand: Table["actInGrandstand"] = (command) =>
    open.commands.sendToGrandstand(command, view);
  const skipBeat = (all = false) => {
    const { ceremony } = scene;
    if (!ceremony) return;
    const skip = { type: "skip", to: all ? ceremony.beats.length : ceremony.at + 1 } as const;
    open.connection.tell(skip);
    open.playback.push(skip);
  };
  const may: Table["may"] = (type) => mine.may.includes(type);
  const slip = mine.seats.length ? null : scene.guest?.slip ?? null;
  const actions = { may, act, actInGrandstand, skipBeat };
  return {
    ...scene,
    ...open,
    playing: mine.playing,
    role: roleOf(scene, open.code, slip),
    slip,
    ...actions,
  };
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useContext(TableContext)!;
}
