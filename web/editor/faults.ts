/** A draft's faults as an author sees them: on their cells, and with no word of files. */

import type { Cell, Fault, PipeRunnerError } from "piperunner/slim";
import { describeCell } from "../board/cells.js";
import { describeError, describeFault } from "../texts/faults.js";
import type { Text } from "../texts/text.js";
import type { Draft } from "./draft.js";

const MOST_LINES = 3;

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

/** Why a pasted or saved grid cannot be opened, with its rows and cells counted as on the board. */
export function describeUnreadable(error: PipeRunnerError, text: Text): string {
  // What is wrong with the systems of a grid that is itself wrong only follows from that.
  const ofGrid = error.faults.filter(({ place }) => place.startsWith("grid"));
  const lines = (ofGrid.length > 0 ? ofGrid : error.faults)
    .slice(0, MOST_LINES)
    .map(({ place, code, values }) => {
      const row = Number(/^grid\[(\d+)/.exec(place)?.[1]) + 1;
      const cell = describeCell({ x: Number(values.x), y: Number(values.y) }, text);
      const kind = code === "unpaired-sign" ? "unpaired" : code;
      return text.find(`editor.grid.${kind}`, { ...values, row, cell });
    });
  return lines.length > 0 && lines.every(Boolean) ? lines.join("\n") : describeError(error, text);
}
