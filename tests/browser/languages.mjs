// The languages that the tests speak, and a pseudo-language that shows up any text left in the code.

import { readFileSync } from "node:fs";
import { withElement } from "./support.mjs";

export const table = (lang) => JSON.parse(readFileSync(`dist/texts/${lang}.json`, "utf8"));

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/** No letter is ASCII, and each word is 30% longer, as translations tend to be. */
function pseudo(message) {
  if (typeof message !== "string") {
    return Object.fromEntries(Object.entries(message).map(([form, it]) => [form, pseudo(it)]));
  }
  return message.replace(/\{[^}]*\}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    const longer = word + word.slice(word.length - Math.round(word.length * 0.3));
    return [...longer].map((letter) => MARKED[PLAIN.indexOf(letter)]).join("");
  });
}

export const PSEUDO = Object.fromEntries(
  Object.entries(table("en")).map(([key, it]) => [key, pseudo(it)]),
);

/** Gives the pattern of a key's text, with anything in the place of its values. */
export function speaker(messages) {
  return (key, where = "whole") => {
    const message = messages[key].other ?? messages[key];
    const pattern = message.replace(/[.*+?()[\]]/g, "\\$&").replace(/\{[^}]*\}/g, ".*");
    return new RegExp(where === "whole" ? `^${pattern}$` : pattern);
  };
}

/** A script for `prepare` that has the site's element speak the pseudo-language, right to left. */
export const SPEAK_PSEUDO = `new MutationObserver(() => {
  const element = document.querySelector("main > :not(p)");
  if (element && !element.dir) Object.assign(element, { dir: "rtl", messages: ${JSON.stringify(PSEUDO)} });
}).observe(document, { childList: true, subtree: true })`;

/** What the element shows or says in ASCII letters, but for the codes of systems, grades and properties. */
export async function untranslated(page) {
  const texts = await withElement(page, (element) => {
    const found = [];
    const visit = (node) => {
      if (node instanceof Text) found.push(node.data);
      for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"]) {
        found.push(node.getAttribute?.(name) ?? "");
      }
      for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])])
        visit(child);
    };
    visit(element.shadowRoot);
    return found;
  });
  return texts.filter((text) => /[a-z]/i.test(text.replace(/\b[A-Z]{1,3}\b|^(cols|rows):/gm, "")));
}
