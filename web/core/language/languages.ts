// A language's texts are a static file, which is downloaded when it is first wanted.
import { isPublic, remembered } from "../device.ts";
import { type Language, language, loaded } from "./i18n.ts";

const chosen = remembered<Language | null>("language", null);

/** Each language is named in its own words, such as "Italiano" and "In italiano". */
export let languageNames: Record<Language, { name: string; in: string }> = {};

const download = async (name: string) => (await fetch(`texts/${name}.json`)).json();

export async function loadLanguage(wanted: Language): Promise<void> {
  if (loaded.has(wanted)) return;
  const texts = await download(wanted);
  // On a public server, `on_public.KEY` replaces a text that speaks of the home network.
  if (isPublic) { for (const key in texts) texts[key] = texts[`on_public.${key}`] ?? texts[key]; }
  loaded.set(wanted, texts);
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  await loadLanguage(wanted);
  language.value = chosen.value = wanted;
}

/** Loads the language chosen on an earlier visit, or else the browser's first that Galoppo has. */
export async function loadFirstLanguage(): Promise<void> {
  languageNames = await download("languages");
  const wishes = [chosen.value ?? "", ...navigator.languages.map((tag) => tag.split("-")[0])];
  const first = wishes.find((wish) => wish in languageNames) ?? language.value;
  await loadLanguage(first);
  language.value = first;
}
