import express from "express";
import { level, verify } from "piperunner";

const CAMPAIGN = [level(1), level(2), level(3)];
/** Verified scores by attempt, since a log can arrive twice. A real app has a database. */
const scores = new Map();
const app = express();

app.post("/api/logs", express.json({ limit: "10mb" }), ({ body: log }, response) => {
  // The level is the server's own, whatever the log says of it.
  const played = CAMPAIGN.find(({ id }) => id === log?.level?.id);
  if (!played) return response.status(422).send("unknown level");
  const { ok, result, problems } = verify(log, played);
  if (!ok) return response.status(422).json(problems);
  if (result) scores.set(log.attempt, result.score);
  return response.sendStatus(204);
});
app.get("/api/best", (_, response) => response.json(Math.max(0, ...scores.values())));
app.use(express.static("dist"));

const server = app.listen(Number(process.env.PORT ?? 3000), "127.0.0.1", () => {
  console.log(`Play at http://127.0.0.1:${server.address().port}`);
});
