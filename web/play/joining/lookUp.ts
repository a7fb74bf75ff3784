import { backend } from "../../core/backend/index.ts";
import { asRefusal } from "../../core/backend/refusal.ts";

/** Rejects unless a typed code leads to a table. A paused one counts, since one can knock there. */
export async function lookUp(code: string): Promise<void> {
  try {
    await backend.describeTable(code || "-");
  } catch (error) {
    if (asRefusal(error).code !== "table_paused") throw error;
  }
}
