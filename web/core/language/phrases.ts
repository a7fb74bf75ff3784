import type { Phrase } from "../../wire.d.ts";
import { type Key, list, t } from "./i18n.ts";

function filled(param: Phrase["params"][string]): string | number {
  if (typeof param !== "object") return param;
  if ("key" in param) return say(param);
  const items = param.items.map((item) => String(filled(item)));
  return list(items, param.join === "or" ? "disjunction" : "conjunction");
}

/** A phrase is put into words when it is shown, so a change of language reaches old lines too. */
export function say({ key, params }: Phrase): string {
  const entries = Object.entries(params).map(([name, param]) => [name, filled(param)]);
  return t(key as Key, Object.fromEntries(entries));
}
