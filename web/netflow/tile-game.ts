/** What `<net-walk>` and `<pipe-mania>` share: which board is in play, and the player's bests. */

import type { PropertyDeclarations, PropertyValues } from "lit";
import { type AnyLog, InputError, type ManiaGame, type NetwalkGame } from "piperunner";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import { GameElement } from "../base.js";
import { boardStyles } from "../board/styles.js";
import type { BoardBests, NetWalkEvents } from "../element-types.js";
import { adoptEarlyValue, flag, webAddress } from "../properties.js";
import { layoutStyles } from "../shell/layout.js";
import { theme } from "../theme.js";
import { mainButton } from "../widgets/buttons.js";
import { errorScreen } from "../widgets/cards.js";
import { Bests } from "./bests.js";
import { BOARD_PROPERTIES, type Board, fromQuery, toQuery } from "./board-query.js";
import { styles } from "./styles.js";
import type { TileHost, TilePlay } from "./tile-play.js";

/** Past this a redraw is too slow. */
const MAX_SIDE = 50;

type BoardEvents = Pick<NetWalkEvents, "board-change" | "bests-change">;

const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

export function checkSize({ cols, rows }: { cols: number; rows: number }, least = 2): void {
  for (const [name, side] of Object.entries({ cols, rows })) {
    if (!(side >= least && side <= MAX_SIDE)) {
      throw new InputError(`invalid input: ${name}: got ${side}, expected ${least} to ${MAX_SIDE}`);
    }
  }
}

export abstract class TileGame<
  Game extends NetwalkGame | ManiaGame,
  Events extends BoardEvents,
  OnScreen extends TilePlay<Game>,
> extends GameElement<Game, Events, OnScreen> {
  static override styles = [theme, layoutStyles, boardStyles, styles];
  static override properties: PropertyDeclarations = {
    cols: { type: Number },
    rows: { type: Number },
    seed: { type: Number },
    wrap: flag("wrap"),
    shareUrl: { attribute: "share-url" },
  };
  declare cols: number;
  declare rows: number;
  declare seed: number;
  declare wrap: boolean;
  declare shareUrl: string | null;

  readonly #name: string;
  readonly #defaults: Board;
  /** What the host has set. After a reload it sets the same, whatever the player chose since. */
  readonly #asked = new Map<string, unknown>();
  #isOwnChange = false;
  /** The player and the board that the attempt in play is for. */
  #dealt = "";
  #announcedBoard = "";
  #bests: Bests | undefined;
  #givenBests: unknown;

  constructor(name: string, defaults: Omit<Board, "seed">) {
    super(name);
    this.#name = name;
    this.#defaults = { ...defaults, seed: 0 };
    this.#assignOwn({ ...defaults, seed: randomSeed() });
    this.shareUrl = null;
    adoptEarlyValue(this, "board");
    adoptEarlyValue(this, "bests");
  }

  protected abstract newGame(board: Board): Game;
  /** A game on the same puzzle, from its beginning. */
  protected abstract again(game: Game): Game;
  protected abstract onScreen(attempt: LiveAttempt<Game>, host: TileHost<Game>): OnScreen;

  /** Whether a new game is only for show, and so is not worth keeping. */
  protected get isDemo(): boolean {
    return false;
  }

  get board(): string {
    return toQuery(this.#board, this.#defaults);
  }

  set board(query: string) {
    const named = fromQuery(query ?? "", this.#defaults);
    if (Object.keys(named).length === 0) return;
    this.#asked.clear();
    this.#assignOwn({ ...this.#defaults, seed: this.seed });
    Object.assign(this, named);
  }

  get bests(): BoardBests {
    return this.#takeUpBests().toJSON();
  }

  set bests(given: BoardBests) {
    this.#givenBests = given;
    this.isStale = true;
    this.requestUpdate();
  }

  /** Lit calls this each time that a property is set, whether or not it has changed. */
  override requestUpdate(
    ...given: Parameters<GameElement<Game, Events, OnScreen>["requestUpdate"]>
  ) {
    const [name] = given;
    if (BOARD_PROPERTIES.includes(name) && !this.#isOwnChange) {
      this.#asked.set(String(name), this[name as "cols"]);
      this.isStale = true;
      super.requestUpdate();
    }
    super.requestUpdate(...given);
  }

  get #board(): Board {
    const names = Object.keys(this.#defaults);
    return Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)])) as never;
  }

  get #askedText(): string {
    return String([...this.#asked].sort());
  }

  get #wanted(): string {
    return JSON.stringify([this.playerId, this.board]);
  }

  /** The player's bests, with any that the host has just given. */
  #takeUpBests(): Bests {
    const isStored = !this.noStorage;
    if (this.#bests?.player !== this.playerId || this.#bests.isStored !== isStored) {
      this.#bests = new Bests(this.#name, this.playerId, isStored);
    }
    this.#bests.merge(this.#givenBests);
    this.#givenBests = undefined;
    return this.#bests;
  }

  #assignOwn(board: Partial<Board>): void {
    this.#isOwnChange = true;
    Object.assign(this, board);
    this.#isOwnChange = false;
  }

  protected follow(changed: PropertyValues): void {
    this.#takeUpBests();
    if (this.shareUrl) webAddress("shareUrl", this.shareUrl);
    const { attempt } = this.keeper;
    // Until the player has started, an attempt can still take up new labels and switches.
    const isOutdated =
      !attempt?.hasBegun && ["labels", "noTeaching", "noStorage"].some((name) => changed.has(name));
    if (attempt && (this.isResumed || (this.#dealt === this.#wanted && !isOutdated))) {
      this.keeper.setAsked(this.#askedText);
      // The log that was resumed wins over a board that was set with it.
      this.#adopt(attempt.game);
    } else if (this.isDemo) {
      this.keeper.start(this.newGame(this.#board), this.#askedText, false);
    } else {
      this.keeper.open(this.newGame(this.#board), this.#askedText);
    }
  }

  protected takeUp(log: AnyLog): void {
    this.keeper.resume(log, this.#askedText);
  }

  /** Makes the properties say which board is in play. */
  #adopt(game: Game): void {
    const { cols, rows, wrap } = game.scene();
    const setup: Record<string, unknown> = { seed: this.seed, ...game.setup, cols, rows, wrap };
    if (setup.lives) setup.lives = Number(setup.lives);
    const entries = Object.entries(this.#defaults);
    this.#assignOwn(
      Object.fromEntries(entries.map(([name, usual]) => [name, setup[name] ?? usual])),
    );
    this.#dealt = this.#wanted;
  }

  protected present(attempt: LiveAttempt<Game>): OnScreen {
    this.#adopt(attempt.game);
    const kind = this.#kindOfBoard();
    return this.onScreen(attempt, {
      board: this.#board,
      newGame: (changes) => this.newGame({ ...this.#board, ...changes }),
      start: (game) => this.#start(game),
      dealAnother: () =>
        this.#start(this.newGame({ ...this.#board, netId: null, seed: randomSeed() })),
      restart: () => this.#start(this.again(attempt.game)),
      link: () => this.#link(),
      best: () => this.#takeUpBests().of(kind),
      record: (figures) => {
        const isImproved = this.#takeUpBests().record(kind, figures);
        if (isImproved) this.#emitOwn("bests-change", this.bests);
        return isImproved;
      },
    });
  }

  /** Boards that differ only in their seed share their bests. */
  #kindOfBoard(): string {
    const query = new URLSearchParams(toQuery({ ...this.#board, netId: null }, this.#defaults));
    query.delete("seed");
    return String(query);
  }

  #start(game: Game): void {
    this.guarded(() => {
      this.keeper.discard();
      this.keeper.start(game, this.#askedText, !this.isDemo);
    });
  }

  #link(): string | null {
    if (!this.shareUrl) return null;
    const link = webAddress("shareUrl", this.shareUrl);
    for (const name of Object.keys(this.#defaults)) link.searchParams.delete(name);
    for (const [name, value] of new URLSearchParams(this.board)) link.searchParams.set(name, value);
    return link.href;
  }

  #emitOwn<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]["detail"]): void {
    this.emit(name, detail as never);
  }

  protected override updated(): void {
    super.updated();
    if (!this.play || this.#announcedBoard === this.#dealt) return;
    this.#announcedBoard = this.#dealt;
    this.#emitOwn("board-change", { board: this.board });
  }

  protected content(): unknown {
    const { text } = this.shell;
    if (!this.error) return this.play?.render();
    // A damaged link must not be a dead end.
    const startAfresh = () => this.#assignOwn({ ...this.#defaults, seed: randomSeed() });
    return errorScreen(this.error, text, mainButton(text("newBoard"), startAfresh));
  }
}
