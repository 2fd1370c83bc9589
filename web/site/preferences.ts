/** The language and the theme: the address's, or else what was chosen last, or else the usual. */

import type { Theme } from "piperunner/elements";
import { readStored, store } from "../storage.js";
import { ownQuery } from "./address.js";

function bind(name: "lang" | "theme", usual: string, apply: (value: string) => void): void {
  const key = `pipe-runner-site-${name}`;
  const select = document.querySelector(`select[name=${name}]`) as HTMLSelectElement;
  const offered = [...select.options].map(({ value }) => value);
  const wishes = [ownQuery.get(name), readStored(key), usual, offered[0]];
  select.value = wishes.find((wish) => offered.includes(wish ?? "")) ?? "";
  apply(select.value);
  select.addEventListener("change", () => {
    store(key, select.value);
    ownQuery.delete(name);
    const address = new URL(location.href);
    address.searchParams.delete(name);
    history.replaceState(null, "", address);
    apply(select.value);
  });
}

export function followPreferences(element: { theme: Theme }, onChange: () => void): void {
  const root = document.documentElement;
  bind("lang", navigator.language.slice(0, 2), (lang) => {
    root.lang = lang;
    onChange();
  });
  bind("theme", "blueprint", (theme) => {
    root.dataset.theme = theme;
    element.theme = theme as Theme;
    onChange();
  });
}
