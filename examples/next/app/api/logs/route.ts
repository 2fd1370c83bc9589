import { verify } from "piperunner";
import { CAMPAIGN, store } from "../../store";

export async function POST(request: Request): Promise<Response> {
  const log = await request.json().catch(() => null);
  // The level is the server's own, whatever the log says of it.
  const level = CAMPAIGN.find(({ id }) => id === log?.level?.id);
  if (!level) return new Response("unknown level", { status: 422 });
  const { ok, result, problems } = verify(log, level);
  if (!ok) return Response.json(problems, { status: 422 });
  if (result) store.scores.set(log.attempt, result.score);
  return new Response(null, { status: 204 });
}
