// The result that the banker is entering survives a reload, and a correction starts from it.
import { remembered } from "../../core/device.ts";

export type Order = { finished: number[]; lamed: number[] };

const draft = remembered<{ code: string; race: number; order: Order } | null>("result", null);

export function draftOf(code: string, race: number): Order {
  const kept = draft.value;
  return kept?.code === code && kept.race === race ? kept.order : { finished: [], lamed: [] };
}

export function keepDraft(code: string, race: number, { finished, lamed }: Order): void {
  draft.value = { code, race, order: { finished, lamed } };
}
