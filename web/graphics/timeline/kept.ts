import type { Rolled } from "../../wire.d.ts";

/** The faces that a roll's horse moves by: all but the die that a spur dropped. */
export function kept({ faces, dropped }: Pick<Rolled, "faces" | "dropped">): number[] {
  return faces.filter((_, at) => at !== dropped);
}
