// The JavaScript half of bench_paths.py: reads its cases, and prints our rate and the peer's.

import assert from "node:assert";
import { json } from "node:stream/consumers";
import EasyStar from "easystarjs";
import { findSmartPath, Level } from "piperunner";

/** The contenders take turns, so that they meet the same noise. */
function bestRates(...contenders) {
  const rates = contenders.map(() => 0);
  for (const end = performance.now() + 4000; performance.now() < end; ) {
    contenders.forEach((queries, index) => {
      const start = performance.now();
      for (const query of queries) assert(query().length > 1);
      rates[index] = Math.max(rates[index], (queries.length * 1000) / (performance.now() - start));
    });
  }
  return rates;
}

function ours(given) {
  const level = Level.fromJSON(given.level);
  const toCells = ([id, route]) => [id, route.map(([x, y]) => ({ x, y }))];
  const routes = Object.fromEntries(Object.entries(given.routes).map(toCells));
  return () => findSmartPath(level, given.system, routes);
}

function peer({ costs, start, end }) {
  const finder = new EasyStar.js();
  const tiles = [...new Set(costs.flat())].filter((cost) => cost > 0);
  finder.setGrid(costs);
  finder.setAcceptableTiles(tiles);
  for (const tile of tiles) finder.setTileCost(tile, tile);
  finder.enableSync();
  return () => {
    let found;
    finder.findPath(start[0], start[1], end[0], end[1], (path) => {
      found = path;
    });
    finder.calculate();
    return found;
  };
}

const cases = await json(process.stdin);
console.log(JSON.stringify(bestRates(cases.map(ours), cases.map(peer))));
