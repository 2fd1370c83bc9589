/** How the elements' properties are read from text, and compared. */

/** A template that has only attributes to set writes a switch that is off as `"false"`. */
const parseFlag = (text: string | null): boolean => text !== null && text !== "false";

/** A boolean property with an attribute. */
export const flag = (attribute: string) => ({ converter: parseFlag, attribute });

export const numeric = { converter: (text: string | null) => (text ? Number(text) : null) };

/** Text that is not JSON is kept, so that the engine can say what is wrong with it. */
function parseData(text: string | null): unknown {
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    return text;
  }
}

/** What a value holds, or undefined if JSON cannot say. */
export function contentsOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** Frameworks pass a new object on every render, and that must not restart the game. */
function hasChanged(next: unknown, last: unknown): boolean {
  if (next === last) return false;
  const contents = contentsOf(next);
  return contents === undefined || contents !== contentsOf(last);
}

/** A property that holds plain data, with JSON in its attribute. */
export const data = { converter: parseData, hasChanged };

/**
 * What the host last gave for a property that the element goes on to change itself. A copy of that
 * is only the host rendering again, where the very same value is the host insisting.
 */
export class LastGiven {
  #value: unknown;
  #contents: string | undefined;

  /** Notes a value, and says whether it is such a copy. */
  isCopy(value: unknown): boolean {
    const contents = contentsOf(value);
    const isCopy = value !== this.#value && contents !== undefined && contents === this.#contents;
    this.#value = value;
    this.#contents = contents;
    return isCopy;
  }
}

/** A value that was set before the tag was defined would hide the accessor. */
export function adoptEarlyValue(element: HTMLElement, name: string): void {
  const early = Object.getOwnPropertyDescriptor(element, name);
  if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
}
