/** The level in a link, which takes a moment to unpack. */

import type { Level } from "piperunner/slim";
import { levelFromLink, packedIn } from "../level-link.js";

export class LinkedLevel {
  level: Level | undefined;
  error: unknown;

  /** Nothing, if the link names no level: a page may pass on whatever its address has. */
  static in(link: string | null, onSettled: () => void): LinkedLevel | undefined {
    if (link === null || packedIn(String(link)) === null) return undefined;
    const linked = new LinkedLevel();
    void linked.#unpack(String(link)).then(onSettled);
    return linked;
  }

  get isPending(): boolean {
    return !this.level && !this.error;
  }

  async #unpack(link: string): Promise<void> {
    try {
      this.level = await levelFromLink(link);
    } catch (error) {
      this.error = error;
    }
  }
}
