import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { level, verify } from "piperunner";
import sirv from "sirv";

/** The one level that the frame offers. A log is held to this, whatever it says of its own. */
const LEVEL = level(1);
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
const LARGEST_LOG = 10_000_000;

const pages = sirv("public");
const engine = sirv("node_modules/piperunner/dist");
/** A real app has a database. */
let best = 0;

/** @param {import("node:http").IncomingMessage} request @param {import("node:http").ServerResponse} response */
async function takeLog(request, response) {
  if (!(Number(request.headers["content-length"]) <= LARGEST_LOG))
    return response.writeHead(413).end();
  const { ok, result, problems } = verify(await text(request).catch(() => ""), LEVEL);
  if (!ok) return response.writeHead(422).end(problems.join("\n"));
  best = Math.max(best, result?.score ?? 0);
  return response.writeHead(204).end();
}

const server = createServer((request, response) => {
  response.setHeader("Content-Security-Policy", POLICY);
  if (request.url === "/api/logs") takeLog(request, response);
  else if (request.url === "/api/best") response.end(String(best));
  else pages(request, response, () => engine(request, response));
});

server.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`Play at http://127.0.0.1:${server.address().port}`);
});
