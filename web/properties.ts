/** How the elements' properties are read and compared. */

import { InputError } from "piperunner";

/** A boolean property with an attribute. */
export const flag = (attribute: string) => ({ type: Boolean, attribute });

/** Text that is not JSON is kept, so that the engine can say what is wrong with it. */
function parseAttribute(text: string | null): unknown {
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    return text;
  }
}

/** Frameworks pass a new object on every render, and that must not restart the game. */
function hasChanged(next: unknown, last: unknown): boolean {
  try {
    return next !== last && JSON.stringify(next) !== JSON.stringify(last);
  } catch {
    return true;
  }
}

/** A property that holds plain data, with JSON in its attribute. */
export const data = { converter: parseAttribute, hasChanged };

/** A value that was set before the tag was defined would hide the accessor. */
export function adoptEarlyValue(element: HTMLElement, name: string): void {
  const early = Object.getOwnPropertyDescriptor(element, name);
  if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
}

/** An address that the host gave, which may be relative to the page's. */
export function webAddress(name: string, given: string): URL {
  const link = Object.assign(document.createElement("a"), { href: given });
  if (link.protocol === "http:" || link.protocol === "https:") return new URL(link.href);
  throw new InputError(`invalid input: ${name}: got "${given}", expected an http or https address`);
}
