import { isKey, type Language, language, type Params, t } from "../language/i18n.ts";

/** A refusal is put into words only when it is shown, so that it follows a change of language. */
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
