// A spur is chosen first, and spent only when the dice are thrown. This module holds that choice.
import { signal } from "@preact/signals";
import type { Reach } from "../../wire.d.ts";
import type { Spur } from "../table/diceRecord.ts";
import type { Scene } from "../table/scene.ts";

/** With a spur, a plain square that is less likely than this is not lit. */
const FAINTEST = 0.07;

type Table = Pick<Scene, "view" | "mine">;

const choice = signal<{ key: string; spur: Spur } | null>(null);

/** The choice lapses when this key changes: at the next roll, or when the dice change hands. */
const keyOf = ({ view: { evening, turn } }: Table) =>
  `${evening.commitment} ${evening.number} ${turn?.number} ${turn?.may_spur}`;

/** Returns this device's seats that may spend a spur on the coming throw. */
export function spurrers({ view, mine }: Table): number[] {
  return view.turn?.may_spur.filter((seat) => mine.playing.includes(seat)) ?? [];
}

export function chosenSpur(table: Table): Spur | null {
  return choice.value?.key === keyOf(table) ? choice.value.spur : null;
}

/** Chooses a spur, or puts back the one that was chosen. Returns false if there is none to spend. */
export function toggleSpur(table: Table, spur: Spur): boolean {
  if (!spurrers(table).length) return false;
  choice.value = chosenSpur(table) === spur ? null : { key: keyOf(table), spur };
  return true;
}

export function forgetSpur(): void {
  choice.value = null;
}

/** Describes the throw that is in the air or, before that, the one that this device has chosen. */
export function comingThrow(scene: Scene): { spur: Spur | null; dice: number; reach: Reach[] } {
  const { action, view } = scene, turn = view.turn!;
  const spur = action?.kind === "air" ? action.spur : chosenSpur(scene);
  const way = spur && turn.spurs.find((way) => way.spur === spur);
  if (!way) return { spur: null, dice: turn.dice, reach: turn.reach };
  const worthLighting = ({ ways, status }: Reach) =>
    status !== "running" || ways / 6 ** way.dice >= FAINTEST;
  return { ...way, reach: way.reach.filter(worthLighting) };
}
