/** A part of a template that can also be drawn again by itself, with no redraw of the rest. */

import { AsyncDirective, directive } from "lit/async-directive.js";

export class Patch {
  /** The part that it was last given to. */
  part: AsyncDirective | undefined;

  set(value: unknown): void {
    if (this.part?.isConnected) this.part.setValue(value);
  }
}

class Patchable extends AsyncDirective {
  render(patch: Patch | undefined, value: unknown): unknown {
    if (patch) patch.part = this;
    return value;
  }
}

export const patchable = directive(Patchable);
