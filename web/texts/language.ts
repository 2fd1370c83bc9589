/** Chooses an element's texts: the host's, then those of its language, then the English ones. */

import type { Messages } from "../types/index.js";
import { ENGLISH } from "./english/index.js";
import { type Table, type Text, textFrom } from "./text.js";

const FALLBACK: Table = { lang: "en", messages: ENGLISH };
/** A page fetches a language only when it uses it. */
const SHIPPED = new Map([["es", async () => (await import("./spanish/index.js")).SPANISH]]);
const loaded = new Map<string, Table["messages"]>([["en", ENGLISH]]);

export const english: Text = textFrom([FALLBACK]);

/** Servers write `es_MX` as often as `es-MX`. A tag that is no language counts as English. */
function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag.trim().replaceAll("_", "-"));
  } catch {
    return new Intl.Locale("en");
  }
}

/** The `lang` of an element or of the nearest one around it, through any shadow roots. */
export function languageAt(element: Element): string {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute("lang");
  if (tag) return tag;
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageAt(root.host) : "en";
}

/** Returns a promise only if there is something to wait for. One that cannot be had is left out. */
export function loadLanguage(lang: string): Promise<void> | undefined {
  const { language } = localeOf(lang);
  if (loaded.has(language)) return undefined;
  return SHIPPED.get(language)?.().then(
    (messages) => void loaded.set(language, messages),
    (error) => console.warn(`piperunner: the texts for "${language}" could not be loaded`, error),
  );
}

export function textFor(tag: string, given: Messages | null): Text {
  const locale = localeOf(tag);
  const lang = locale.toString();
  const shipped = loaded.get(locale.language);
  const own: Table = shipped ? { lang, messages: shipped } : FALLBACK;
  return textFrom(given ? [{ lang, messages: given }, own, FALLBACK] : [own, FALLBACK]);
}
