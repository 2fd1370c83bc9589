/** Tells the host. */

type Detail<Event> = Event extends CustomEvent<infer Value> ? Value : never;
type NameAndDetail<Events> = { [Name in keyof Events]: [Name, Detail<Events[Name]>] }[keyof Events];

/** Every event bubbles, and crosses shadow roots. */
export function emit<Events>(element: HTMLElement, ...[name, detail]: NameAndDetail<Events>): void {
  element.dispatchEvent(new CustomEvent(String(name), { detail, bubbles: true, composed: true }));
}
