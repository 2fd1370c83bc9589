/** A draft's faults as an author sees them: on their cells, and with no word of files. */

import type { Cell, Fault } from "piperunner/slim";
import { describeCell } from "../board/cells.js";
import { describeFault } from "../texts/faults.js";
import type { Text } from "../texts/text.js";
import type { Draft } from "./draft.js";

export interface Shown {
  words: string;
  cells: Cell[];
}

export function showFault(fault: Fault, { systems }: Draft, text: Text): Shown {
  const { place, code } = fault;
  const [, index, key] = /^systems\[(\d+)\]\.(\w+)/.exec(place) ?? [];
  const system = systems[Number(index)];
  const isOfOneEnd = code !== "unreachable" && (key === "start" || key === "end");
  const ends = system ? (isOfOneEnd ? [system[key]] : [system.start, system.end]) : [];
  const cells = ends.map(([x, y]) => ({ x, y }));
  const values = { system: system?.id ?? "", cell: cells[0] ? describeCell(cells[0], text) : "" };
  const own = text.find(`editor.fault.${place === "id" ? "id" : code}`, values);
  return { words: own ?? text("error.at", { place, cause: describeFault(fault, text) }), cells };
}
