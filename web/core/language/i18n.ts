// These functions give texts, plurals, lists and numbers in the page's language. The texts are
// loaded by `languages.ts`.
import { signal } from "@preact/signals";
import type { TextKey } from "../../wire.d.ts";

export type Language = string;
export type Key = TextKey;
export type Params = Record<string, string | number>;
export type Texts = Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

/** This is always a language whose texts are in `loaded`. */
export const language = signal<Language>("en");
export const loaded = new Map<Language, Texts>();

const texts = (spoken = language.value) => loaded.get(spoken)!;
export const locale = (spoken = language.value) => texts(spoken)["language.locale"] as string;

/** Making an `Intl` formatter takes far longer than using one, so each is made once a locale. */
function perLocale<Format>(make: (locale: string) => Format): (spoken?: Language) => Format {
  const made = new Map<string, Format>();
  return (spoken) => {
    const tag = locale(spoken);
    if (!made.has(tag)) made.set(tag, make(tag));
    return made.get(tag)!;
  };
}

const plurals = perLocale((tag) => new Intl.PluralRules(tag));
const ordinals = perLocale((tag) => new Intl.PluralRules(tag, { type: "ordinal" }));
const wholeNumbers = perLocale((tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 0 }));
const lists = {
  conjunction: perLocale((tag) => new Intl.ListFormat(tag, { type: "conjunction" })),
  disjunction: perLocale((tag) => new Intl.ListFormat(tag, { type: "disjunction" })),
};

/** On a phone that holds one seat, this is that player's name. Elsewhere it is null. */
export const owner = signal<string | null>(null);

/**
 * Returns a text with each `{name}` filled in. The parameter `n` chooses among plural forms.
 * If the parameter `player` is the phone's `owner`, the text `you.KEY` is used where there is one.
 */
export function t(key: Key, params: Params = {}, spoken: Language = language.value): string {
  const aboutOwner = params.player && params.player === owner.value;
  const text = aboutOwner && texts(spoken)[`you.${key}` as Key] || texts(spoken)[key];
  const form = typeof text === "string"
    ? text
    : text[plurals(spoken).select(Number(params.n))] ?? text.other!;
  return form.replace(/\{(\w+)\}/g, (slot, name) => String(params[name] ?? slot));
}

export function isKey(key: string): key is Key {
  return key in texts();
}

export function keysUnder(prefix: string): Key[] {
  return (Object.keys(texts()) as Key[]).filter((key) => key.startsWith(prefix));
}

export function list(items: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return lists[type]().format(items);
}

export function number(value: number, digits = 0): string {
  if (digits === 0) return wholeNumbers().format(value);
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(locale(), options);
}

export function ordinal(n: number): string {
  const key = `ordinal.${ordinals().select(n)}`;
  return t(isKey(key) ? key : "ordinal.other", { n });
}

export function signed(value: number): string {
  return (value > 0 ? "+" : value < 0 ? "−" : "") + number(Math.abs(value));
}

/** Formats a chance. An outcome that is still uncertain is never rounded to 0% or 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  if (share < 0.9997 && share > 0.99) return ">99%";
  return `${Math.round(share * 100)}%`;
}
