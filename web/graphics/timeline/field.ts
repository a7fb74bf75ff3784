// The field is the horses and dice at the timeline's current cue, in a live race or a replay.
import type { Race, Rolled, Runner } from "../../wire.d.ts";
import type { Move } from "./picture.ts";
import type { Cue } from "./timeline.ts";

/** An action is what a horse is doing now. A roll that is still in the `air` has no faces. */
export type Action =
  | { kind: "air"; horse: number; player: number | null; byHost: boolean; spur: Rolled["spur"] }
  | { kind: "landed"; horse: number; player: number | null; byHost: boolean; roll: Rolled }
  | { kind: "waiting"; horse: number };

/** `spots` is indexed by horse. A moving horse keeps its old spot until it arrives. */
export type Field = { spots: Runner[]; move: Move | null; action: Action | null };

export function fieldAt(race: Race | null): Field {
  return { spots: race?.runners ?? [], move: null, action: null };
}

export function advance(field: Field, cue: Cue): Partial<Field> {
  if (cue.kind === "reveal") return { move: null, action: null };
  if (cue.kind === "event") {
    const { event, hurried } = cue;
    const waits = event.type === "turn_lost" && !hurried;
    return waits ? { move: null, action: { kind: "waiting", horse: event.horse } } : {};
  }
  const { horse, player, by_host: byHost, spur, distance, status } = cue.roll;
  switch (cue.kind) {
    case "throw":
      return { move: null, action: { kind: "air", horse, player, byHost, spur } };
    case "drop":
      return { move: null, action: { kind: "landed", horse, player, byHost, roll: cue.roll } };
    case "run":
      return {
        move: cue.move,
        action: cue.hurried ? null : { kind: "landed", horse, player, byHost, roll: cue.roll },
      };
    case "arrive":
      return { spots: field.spots.map((spot, at) => at === horse ? { distance, status } : spot) };
  }
}
