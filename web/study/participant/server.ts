/** Calls the study's server, for as long as it takes to get its answer. */

const FIRST_WAIT = 1000;
const LONGEST_WAIT = 10_000;
const PATIENCE = 30_000;
const PASSING = [408, 429];

/** The server's own no, as against trouble on the way to it. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** For `not-finished`: the attempts, and the steps, that it lacks. */
    readonly lacking: { missing: string[]; steps: number[] } = { missing: [], steps: [] },
  ) {
    super(message);
  }
}

/** Ends early when the browser is back online. */
function wait(milliseconds: number): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, milliseconds);
    window.addEventListener("online", () => resolve(), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

/** Undefined is trouble. A page from a proxy or a hotel's sign-in is no answer, whatever its status. */
async function tryOnce(path: string, token: string | undefined, body: unknown): Promise<unknown> {
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(PATIENCE),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    const isFinal = response.status < 500 && !PASSING.includes(response.status) && answer.code;
    return isFinal ? new Refusal(answer.code, answer.error, answer) : undefined;
  } catch {
    return undefined;
  }
}

export class Server {
  isUnreachable = false;

  constructor(readonly onChange: () => void) {}

  /** With a body it is a POST. It throws a `Refusal`. */
  async call<Answer>(path: string, token?: string, body?: object): Promise<Answer> {
    for (let failures = 0; ; failures++) {
      const answer = await tryOnce(path, token, body);
      this.isUnreachable = answer === undefined;
      this.onChange();
      if (answer instanceof Refusal) throw answer;
      if (answer !== undefined) return answer as Answer;
      // A class whose server comes back should not all call at once.
      await wait((0.5 + Math.random()) * Math.min(FIRST_WAIT * 2 ** failures, LONGEST_WAIT));
    }
  }
}
