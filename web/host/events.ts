/** Tells the host. */

import { EVENT_NAMES } from "./event-names.js";

type Detail<Event> = Event extends CustomEvent<infer Value> ? Value : never;
type NameAndDetail<Events> = { [Name in keyof Events]: [Name, Detail<Events[Name]>] }[keyof Events];

/** Every event bubbles, and crosses shadow roots. */
export function emit<Events>(element: HTMLElement, ...[name, detail]: NameAndDetail<Events>): void {
  element.dispatchEvent(new CustomEvent(String(name), { detail, bubbles: true, composed: true }));
}

const keepInside = (event: Event) => event.stopPropagation();

/** The host must not take the events of an element inside ours for ours. */
export function muffle(inner: Element | undefined): void {
  for (const name of EVENT_NAMES) inner?.addEventListener(name, keepInside);
}
