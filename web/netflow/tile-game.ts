/** What `<net-walk>` and `<pipe-mania>` share: which board is in play, and the player's bests. */

import { nothing, type PropertyDeclarations, type PropertyValues } from "lit";
import type { AnyLog, ManiaGame, NetwalkGame } from "piperunner/slim";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import { emit } from "../host/events.js";
import { GameElement } from "../host/game-element.js";
import { adoptEarlyValue, flag, numeric } from "../host/properties.js";
import { webAddress } from "../host/refuse.js";
import { sheetStyles } from "../host/sheet-element.js";
import { onChange } from "../storage.js";
import type { BoardBests, NetWalkEvents } from "../types/index.js";
import { mainButton } from "../widgets/buttons.js";
import { errorScreen } from "../widgets/cards.js";
import { Bests } from "./bests.js";
import { type Board, fromQuery, toQuery } from "./board-query.js";
import { styles } from "./styles.js";
import type { TileHost, TilePlay } from "./tile-play.js";

type BoardEvents = Pick<NetWalkEvents, "board-change" | "bests-change">;

const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

export abstract class TileGame<
  Game extends NetwalkGame | ManiaGame,
  OnScreen extends TilePlay<Game>,
> extends GameElement<Game, OnScreen> {
  static override styles = sheetStyles(styles);
  static override properties: PropertyDeclarations = {
    cols: numeric,
    rows: numeric,
    seed: numeric,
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
  /** The board that the host asked for. After a reload it asks the same, whatever the player chose. */
  #asked: string | null | undefined;
  /** The last seed that was not the host's. */
  #ownSeed = randomSeed();
  /** Whether the host named the board by a link, which opens exactly that one. */
  #isLinked = false;
  /** The player and the board that the attempt in play is for. */
  #dealt: { player: string | null; board: string } | undefined;
  #announcedBoard = "";
  #bests: Bests | undefined;
  #givenBests: unknown;

  constructor(name: string, defaults: Omit<Board, "seed">) {
    super(name);
    this.#name = name;
    this.#defaults = { ...defaults, seed: 0 };
    Object.assign(this, defaults, { seed: this.#ownSeed });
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
    this.#isLinked = true;
    Object.assign(this, this.#defaults, { seed: this.seed }, named);
  }

  get bests(): BoardBests {
    return this.#takeUpBests().toJSON();
  }

  set bests(given: BoardBests) {
    this.#givenBests = given;
    this.isStale = true;
    this.requestUpdate();
  }

  restart(): void {
    if (this.game) this.#start(this.again(this.game));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#bests?.pull();
    onChange(this.connection.signal, (change) => {
      if (this.#bests?.follow(change)) this.requestUpdate();
    });
  }

  get #board(): Board {
    const names = Object.keys(this.#defaults);
    return Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)])) as never;
  }

  #ask(): string | null {
    const query = new URLSearchParams(this.board);
    if (this.seed === this.#ownSeed) query.delete("seed");
    return this.#isLinked ? null : String(query);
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

  protected follow(_changed: PropertyValues, isResumed: boolean): void {
    this.#takeUpBests();
    if (this.shareUrl) webAddress("shareUrl", this.shareUrl);
    const { attempt } = this.keeper;
    const isSameBoard = this.board === this.#dealt?.board;
    const isDealt = isSameBoard && this.playerId === this.#dealt?.player;
    if (attempt && (isResumed || isDealt)) {
      // A log that was resumed wins over a board that was set with it.
      if (isResumed) this.#adopt(attempt.game);
      if (!this.isDemo) this.keeper.storeAttempt();
      return;
    }
    if (!isSameBoard) this.#asked = this.#ask();
    const game = this.newGame(this.#board);
    if (this.isDemo) this.keeper.start(game, this.#asked, false);
    else this.keeper.open(game, this.#asked);
  }

  protected takeUp(log: AnyLog): void {
    this.#asked ??= this.#ask();
    this.keeper.resume(log, this.#asked);
  }

  /** Makes the properties say which board is in play. */
  #adopt(game: Game): void {
    const { cols, rows, wrap } = game.scene();
    const setup: Record<string, unknown> = { seed: this.seed, ...game.setup, cols, rows, wrap };
    if (setup.lives) setup.lives = Number(setup.lives);
    if (setup.seed !== this.seed) this.#ownSeed = Number(setup.seed);
    for (const [name, usual] of Object.entries(this.#defaults)) {
      Reflect.set(this, name, setup[name] ?? usual);
    }
    this.#dealt = { player: this.playerId, board: this.board };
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
      restart: () => this.restart(),
      link: () => this.#link(),
      best: () => this.#takeUpBests().of(kind),
      record: (figures) => {
        const isImproved = this.#takeUpBests().record(kind, figures);
        if (isImproved) emit<BoardEvents>(this, "bests-change", this.bests);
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
      this.keeper.start(game, this.#asked, !this.isDemo);
    });
  }

  #link(): string | null {
    if (!this.shareUrl) return null;
    const link = webAddress("shareUrl", this.shareUrl);
    for (const name of Object.keys(this.#defaults)) link.searchParams.delete(name);
    for (const [name, value] of new URLSearchParams(this.board)) link.searchParams.set(name, value);
    return link.href;
  }

  protected override updated(): void {
    super.updated();
    if (!this.play || this.#announcedBoard === this.board) return;
    this.#announcedBoard = this.board;
    emit<BoardEvents>(this, "board-change", { board: this.board });
  }

  protected content(): unknown {
    const { text } = this.shell;
    if (!this.error) return this.play?.render();
    // A damaged link must not be a dead end.
    const startAfresh = () => Object.assign(this, this.#defaults, { seed: randomSeed() });
    const wayOut = this.fixed ? nothing : mainButton(text("newBoard"), startAfresh);
    return errorScreen(this.error, text, wayOut);
  }
}
