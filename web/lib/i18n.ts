import { remembered } from "./device.ts";
import { TEXTS } from "./texts.ts";

export type Language = "en" | "it";
export type Key = keyof typeof TEXTS;
export type Params = Record<string, string | number>;

const preferred = navigator.languages.find((tag) => /^(en|it)\b/.test(tag));
export const language = remembered<Language>("language", preferred?.startsWith("it") ? "it" : "en");

/** `{name}` is a parameter, and `one|many` chooses by the parameter `n`. */
export function t(key: Key, params: Params = {}, spoken: Language = language.value): string {
  const forms = TEXTS[key][spoken].split("|");
  const text = forms[params.n === 1 ? 0 : forms.length - 1];
  return text.replace(/\{(\w+)\}/g, (slot, name) => String(params[name] ?? slot));
}

export function isKey(key: string): key is Key {
  return key in TEXTS;
}

export function keysUnder(prefix: string): Key[] {
  return (Object.keys(TEXTS) as Key[]).filter((key) => key.startsWith(prefix));
}

export function list(items: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat(language.value === "it" ? "it" : "en-GB", { type }).format(items);
}

export function number(value: number, digits = 0): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language.value, options);
}

export function signed(value: number): string {
  return (value > 0 ? "+" : value < 0 ? "−" : "") + number(Math.abs(value));
}

/** Never rounds a chance that is still open to 0% or 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  if (share < 0.9997 && share > 0.99) return ">99%";
  return `${Math.round(share * 100)}%`;
}
