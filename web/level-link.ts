/** A level inside a link. It is in the fragment, which a browser sends to no server. */

import { Level, type LevelData } from "piperunner/slim";
import { engineStarting } from "./host/engine.js";
import { checkSize, refuse } from "./host/refuse.js";

const KEY = "level";
/** Mail and chat programs cut longer links short. In characters. */
const LONGEST = 8000;
/** What those may unpack to, in bytes. */
const LARGEST = 65_536;

/** Stops as soon as there is too much, since a few bytes can unpack to megabytes. */
async function through(bytes: Uint8Array<ArrayBuffer>, codec: GenericTransformStream) {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array>(codec).getReader();
  const output: number[] = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (output.length + chunk.value.length > LARGEST) {
      void reader.cancel();
      return undefined;
    }
    for (const byte of chunk.value) output.push(byte);
  }
  return new Uint8Array(output);
}

/** The packed level in a link or its fragment, or null if it names none. */
export function packedIn(link: string): string | null {
  return new URLSearchParams(link.trim().slice(link.trim().indexOf("#") + 1)).get(KEY);
}

/** The fragment of a link that holds a level, with its `#`. */
export async function levelToLink(level: Level | LevelData): Promise<string> {
  await engineStarting();
  const checked = Level.fromJSON(level);
  checkSize(checked, 1);
  const file = new TextEncoder().encode(JSON.stringify(checked));
  // This format ends in a checksum, so damage never opens as another level.
  const packed = await through(file, new CompressionStream("deflate"));
  const base64 = btoa(String.fromCharCode(...(packed ?? [])));
  if (!packed || file.length > LARGEST || base64.length > LONGEST) refuse("", "link-too-large");
  return `#${KEY}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The level in a link, or in its fragment. */
export async function levelFromLink(link: string): Promise<Level> {
  const text = packedIn(link) ?? "";
  if (text.length > LONGEST) refuse("", "link-too-large");
  let file: Uint8Array | undefined;
  try {
    // A link at the end of a sentence often takes the full stop with it.
    const base64 = text
      .replace(/[\s.,;:!?)\]>"']+$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    file = await through(packed, new DecompressionStream("deflate"));
  } catch {
    refuse("", "link-damaged");
  }
  await engineStarting();
  const level = Level.fromJSON(file ?? refuse("", "link-too-large"));
  checkSize(level, 1);
  return level;
}
