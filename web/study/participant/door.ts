/** Gets a participant in: by their stored token, their personal link, or their consent. */

import { Bookmark, fragment } from "./bookmark.js";
import type { Front, Session } from "./plan.js";
import { Refusal, type Server } from "./server.js";

export class Door {
  readonly bookmark: Bookmark;
  readonly id: string;
  readonly #pass: string | null;

  constructor(
    readonly front: Front,
    readonly server: Server,
  ) {
    this.#pass = fragment().get("pass");
    const inQuery = new URLSearchParams(location.search).get(front.idParameter);
    this.id = ((this.#pass === null ? inQuery : fragment().get("id")) ?? "").trim();
    this.bookmark = new Bookmark(front.id, this.id);
  }

  /** The session of someone who has joined before. It throws if they could not join now. */
  async comeBack(): Promise<Session | undefined> {
    const { bookmark, front } = this;
    if (bookmark.token) {
      try {
        return await this.server.call<Session>("session", bookmark.claim());
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "bad-token")) throw error;
        bookmark.forget();
      }
    }
    if (this.#pass !== null) return this.#comeBackByLink();
    if (front.entry === "personal") throw new Refusal("needs-link", "");
    if (front.entry === "address" && !this.id) throw new Refusal("needs-id", "");
    return undefined;
  }

  /** The token is stored first, so that a reload while the answer is on its way loses nothing. */
  async consent(): Promise<Session> {
    const { bookmark } = this;
    // Another tab may have joined while this one showed the consent.
    bookmark.pull();
    try {
      return await this.#join({
        consent: true,
        design: this.front.design,
        token: bookmark.claim(),
      });
    } catch (error) {
      bookmark.forget();
      throw error;
    }
  }

  async #comeBackByLink(): Promise<Session | undefined> {
    try {
      const session = await this.#join({});
      this.bookmark.token = session.token;
      this.bookmark.claim();
      return session;
    } catch (error) {
      if (error instanceof Refusal && error.code === "needs-consent") return undefined;
      throw error;
    }
  }

  #join(more: object): Promise<Session & { token: string }> {
    return this.server.call("join", undefined, { participant: this.id, pass: this.#pass, ...more });
  }
}
