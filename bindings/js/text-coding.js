// The build puts these in place of the globals, which Jest's jsdom takes away.

const source = globalThis.TextDecoder ? globalThis : globalThis.process.getBuiltinModule("util");

export const { TextDecoder, TextEncoder } = source;
