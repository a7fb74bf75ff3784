import { isKey, type Language, language, type Params, t } from "../language/i18n.ts";

/** A refused request. It is put into words when shown, so it follows the language. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
    readonly worded?: Record<Language, string>,
  ) {
    super(code);
  }

  get text(): string {
    const key = `refusal.${this.code}`;
    return this.worded?.[language.value] ?? (isKey(key) ? t(key, this.params) : this.code);
  }
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal("unreachable");
}
