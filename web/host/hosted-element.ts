/** Takes properties in each way that a framework gives them, and waits for one that is hydrating. */

import { LitElement, type PropertyDeclaration } from "lit";
import { adoptReactProps, untilHydrated } from "./react-hydration.js";

/** While an element has this attribute, its host has yet to set its properties. */
const DEFER = "defer-hydration";

const kebabCase = (name: string) =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export abstract class HostedElement extends LitElement {
  /** The first value of each property, which null or undefined brings back. */
  readonly #defaults = new Map<PropertyKey, unknown>();
  /** What the host sets between the element's upgrade and its first update. */
  #setSinceUpgrade: Map<PropertyKey, unknown> | undefined;
  #toSetAgain: Map<PropertyKey, unknown> | undefined;
  #hasReactProps = false;
  #onUndeferred: (() => void) | undefined;

  /** Vue sets `:no-timer` as a property only if there is one of that very name. */
  static override createProperty(name: PropertyKey, options?: PropertyDeclaration): void {
    // biome-ignore-start lint/complexity/noThisInStatic: it is the subclass that is being defined.
    super.createProperty(name, options);
    const alias = kebabCase(String(name));
    if (alias === name) return;
    Object.defineProperty(this.prototype, alias, {
      get() {
        return this[name];
      },
      set(value) {
        this[name] = value;
      },
    });
  }

  /** Frameworks set `cols="9"` as a property too, so text is read as the attribute would be. */
  protected static override getPropertyDescriptor(
    name: PropertyKey,
    key: string | symbol,
    options: PropertyDeclaration,
  ): PropertyDescriptor {
    const plain = super.getPropertyDescriptor(name, key, options);
    const { converter } = options;
    return {
      ...plain,
      set(this: HostedElement, given: unknown) {
        const isText = typeof given === "string" && typeof converter === "function";
        const value = isText ? converter(given) : given;
        if (!this.#defaults.has(name)) this.#defaults.set(name, value);
        this.#setSinceUpgrade?.set(name, value);
        plain?.set?.call(this, value ?? this.#defaults.get(name));
      },
    };
  }

  /** React writes `noStorage` on a server, which HTML reads as `nostorage`. */
  static override get observedAttributes(): string[] {
    const own = super.observedAttributes;
    return [...new Set([...own, ...own.map((name) => name.replaceAll("-", "")), DEFER])];
    // biome-ignore-end lint/complexity/noThisInStatic: as above.
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === DEFER && value === null) this.#onUndeferred?.();
    const { observedAttributes } = this.constructor as typeof HostedElement;
    const hyphenated = observedAttributes.find((it) => it.replaceAll("-", "") === name);
    super.attributeChangedCallback(hyphenated ?? name, old, value);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) this.#setSinceUpgrade ??= new Map();
  }

  /** What else the first update has to wait for, if anything. */
  protected abstract prepare(): Promise<void>;

  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasAttribute(DEFER)) {
      await new Promise<void>((resolve) => {
        this.#onUndeferred = resolve;
      });
    }
    if (!this.hasUpdated) await untilHydrated(this);
    this.#hasReactProps ||= adoptReactProps(this);
    if (!this.hasUpdated) await this.prepare();
    this.#toSetAgain = this.#setSinceUpgrade;
    this.#setSinceUpgrade = undefined;
    super.scheduleUpdate();
  }

  /** Lit has just put back what was set before the upgrade, which must not win over later values. */
  protected override shouldUpdate(): boolean {
    for (const [name, value] of this.#toSetAgain ?? []) Reflect.set(this, name, value);
    return true;
  }
}

/** A page may load the package twice, and the first definition stands. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
