/**
 * Whether the engine is still on its way. The tags are defined without waiting for it, since a
 * framework sets a property on a tag that it does not know as an attribute, as text.
 */

let starting: Promise<void> | undefined;

export function waitFor(engine: Promise<void>): void {
  starting = engine.then(() => {
    starting = undefined;
  });
}

export function engineStarting(): Promise<void> | undefined {
  return starting;
}
