/** The properties that name a board, and their form in a link. */

/** Those of both games. Each has only its own. */
export interface Board {
  cols: number;
  rows: number;
  seed: number;
  wrap: boolean;
  branching?: number;
  netId?: string | null;
  level?: number;
  lives?: number;
  drain?: boolean;
}

const ALWAYS_NAMED = ["cols", "rows", "seed"];

export function toQuery(board: Board, defaults: Board): string {
  if (board.netId) return String(new URLSearchParams({ netId: board.netId }));
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(board)) {
    const usual = defaults[name as keyof Board];
    const isUsual = value === usual || (!value && !usual);
    if (ALWAYS_NAMED.includes(name) || !isUsual)
      query.set(name, value === true ? "1" : String(value));
  }
  return String(query);
}

/** What a query says of a board. Its other keys are the page's own. */
export function fromQuery(text: string, defaults: Board): Partial<Board> {
  const query = new URLSearchParams(text);
  const board: Record<string, unknown> = {};
  for (const [name, usual] of Object.entries(defaults)) {
    const value = query.get(name);
    if (value === null) continue;
    if (typeof usual === "boolean") board[name] = !["0", "false"].includes(value);
    else board[name] = typeof usual === "number" ? Number(value) : value;
  }
  return board;
}
