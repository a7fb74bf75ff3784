// This browser keeps what the organiser has typed until a table has it.
import { backend } from "../../core/backend/index.ts";
import { remembered } from "../../core/device.ts";
import { go } from "../../core/route.ts";
import type { HouseRules, NewTable } from "../../wire.d.ts";
import { type Plan, programmeOf } from "./plan.ts";

/** `opened` is the code of the real night that was last made from the draft. */
export type Draft = Plan & {
  countdown: number;
  schedina: boolean;
  house: HouseRules;
  opened?: string;
};

// The number in each name is the version of its shape.
export const setUp = remembered<Partial<Draft>>("night.1", {});
/** Changes that have not been saved, by the code of their table. */
export const unsaved = remembered<Record<string, Plan | undefined>>("programmes.1", {});
/**
 * This maps a rehearsal's code to that of the night which it copies, or to "" for the set-up page.
 */
export const rehearsed = remembered<Record<string, string | undefined>>("rehearsals.1", {});

export function keepUnsaved(code: string, plan?: Plan): void {
  unsaved.value = { ...unsaved.value, [code]: plan };
}

export async function rehearse(table: NewTable, plan: Plan, original = ""): Promise<void> {
  const { code } = await backend.createTable({ ...table, night: programmeOf(plan, true) });
  rehearsed.value = { ...rehearsed.value, [code]: original };
  go(`t/${code}`);
}

/** Hands a rehearsal's programme to the set-up page or the night from which it was made. */
export function carryBack(rehearsal: string, plan: Plan): void {
  const original = rehearsed.value[rehearsal];
  if (original) keepUnsaved(original, plan);
  else if (original === "") setUp.value = { ...setUp.value, ...plan };
}
