/**
 * @internal Private fields cannot be read through a proxy. Vue wraps what is put in a `ref` in one,
 * unless its class has a tag of its own, as the built-in classes do.
 */
export function keepUnproxied(kind: { prototype: object }, tag: string): void {
  Object.defineProperty(kind.prototype, Symbol.toStringTag, { value: tag });
}
