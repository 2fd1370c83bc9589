/** `<pipe-runner>`: the host's properties and events, and which screen is on show. */

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import {
  level as catalogueLevel,
  Game,
  InputError,
  Level,
  levels,
  Progress,
  type ProgressData,
  SCORING_CONFIG,
  TNW_COMPLETE,
} from "piperunner";
import { flag, GameElement } from "../base.js";
import { boardStyles } from "../board/styles.js";
import type {
  AttemptReason,
  LevelLike,
  PipeRunnerOptions as Options,
  PipeRunnerEvents,
} from "../element-types.js";
import { theme } from "../theme.js";
import { errorScreen } from "../widgets/cards.js";
import { iconButton } from "../widgets/icons.js";
import { Attempt, randomId } from "./attempt.js";
import { LevelInPlay } from "./play.js";
import { Save } from "./save.js";
import { type Entry, levelList, loadingScreen, menu } from "./screens.js";
import { styles } from "./styles.js";

/** Text that is not JSON is kept, so that the engine can say what is wrong with it. */
function parseAttribute(text: string | null): unknown {
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    return text;
  }
}

/** Frameworks pass a new object on every render, and that must not restart the level. */
function hasChanged(next: unknown, last: unknown): boolean {
  try {
    return next !== last && JSON.stringify(next) !== JSON.stringify(last);
  } catch {
    return true;
  }
}

const data = { converter: parseAttribute, hasChanged };

function toLevel(given: LevelLike): Level {
  if (given instanceof Level) return given;
  return typeof given === "object" ? Level.fromJSON(given) : catalogueLevel(given);
}

export class PipeRunner extends GameElement<PipeRunnerEvents> implements Options {
  static override styles = [theme, boardStyles, styles];
  static override properties = {
    level: data,
    screen: {},
    levels: data,
    player: {},
    labels: data,
    scoring: data,
    loading: flag("loading"),
    noHint: flag("no-hint"),
    noLiveScore: flag("no-live-score"),
    noTimer: flag("no-timer"),
    noLocks: flag("no-locks"),
    showBest: flag("show-best"),
    attemptCallback: { attribute: false },
  };
  declare level: Options["level"];
  declare screen: Options["screen"];
  declare levels: Options["levels"];
  declare player: Options["player"];
  declare labels: Options["labels"];
  declare scoring: Options["scoring"];
  declare attemptCallback: Options["attemptCallback"];
  declare loading: boolean;
  declare noHint: boolean;
  declare noLiveScore: boolean;
  declare noTimer: boolean;
  declare noLocks: boolean;
  declare showBest: boolean;

  readonly #session = randomId();
  #sequence: readonly Level[] = [];
  #scoring = SCORING_CONFIG;
  #current: LevelInPlay | undefined;
  #save: Save | undefined;
  #given: Options["progress"] = null;
  /** Whether `progress` was set since the last update, and so is for the player set with it. */
  #isGivenNew = false;

  constructor() {
    super();
    this.level = null;
    this.levels = null;
    this.player = null;
    this.labels = null;
    this.scoring = null;
    this.attemptCallback = null;
    this.loading = false;
    this.noHint = false;
    this.noLiveScore = false;
    this.noTimer = false;
    this.noLocks = false;
    this.showBest = false;
    this.screen = "menu";
    // Set before the tag was defined, it would hide the accessor.
    const early = Object.getOwnPropertyDescriptor(this, "progress");
    if (early && Reflect.deleteProperty(this, "progress")) this.progress = early.value;
    this.addEventListener("keydown", (event) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.repeat;
      if (isPlain && ["p", "P", "Escape"].includes(event.key)) this.#current?.togglePause();
    });
  }

  get game(): Game | null {
    return this.#current?.attempt.game ?? null;
  }

  get progress(): ProgressData {
    return this.#ownSave.progress.toJSON();
  }

  set progress(save: Options["progress"]) {
    this.#given = save;
    this.#isGivenNew = true;
    this.#save = undefined;
    this.requestUpdate();
  }

  get #playerId(): string | null {
    return this.player === null || this.player === undefined ? null : String(this.player) || null;
  }

  get #ownSave(): Save {
    const old = this.#save;
    const player = this.#playerId;
    if (old?.player === player && old.isStored === !this.noStorage) return old;
    if (old && !this.#isGivenNew) this.#given = old.player === player ? old.progress : null;
    const given = this.#given instanceof Progress ? this.#given.toJSON() : this.#given;
    this.#save = new Save(player, !this.noStorage, given);
    return this.#save;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const follow = ({ key }: StorageEvent) => {
      if (key === this.#save?.key && this.#save?.pull()) this.requestUpdate();
    };
    window.addEventListener("storage", follow, { signal: this.connection.signal });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const restarts = ["level", "player", "scoring", "loading"].some((name) => changed.has(name));
    if (changed.size === 0 && !this.#isGivenNew) return;
    // Until the player has started, an attempt can still take up new labels and switches.
    if (restarts || this.#current?.attempt.game.phase === "intro") this.#abandon();
    if (changed.has("player") && !this.#isGivenNew) this.#given = null;
    this.error = undefined;
    this.guarded(() => {
      if (this.levels && !(Array.isArray(this.levels) && this.levels.length > 0)) {
        throw new InputError("invalid input: levels: expected a list of one level or more");
      }
      this.#sequence = this.levels?.map(toLevel) ?? levels();
      this.#scoring = new Game(catalogueLevel(1), {
        scoring: this.scoring ?? undefined,
      }).hud.legend;
      this.#ownSave.pull();
      const isChosen = this.level !== null && this.level !== undefined;
      if (isChosen && !this.loading)
        this.#current ??= this.#begin(toLevel(this.level as LevelLike));
    });
    if (this.error) this.#abandon();
    this.#isGivenNew = false;
  }

  #begin(level: Level): LevelInPlay {
    const attempt = new Attempt(level, this.#scoring, {
      session: this.#session,
      player: this.#playerId ?? undefined,
      labels: this.labels ?? undefined,
      features: {
        hint: !this.noHint,
        liveScore: !this.noLiveScore,
        timer: !this.noTimer,
        locks: !this.noLocks,
        bestRoutes: Boolean(this.showBest),
      },
    });
    return new LevelInPlay(attempt, {
      sound: this.sound,
      redraw: () => this.requestUpdate(),
      announce: (text) => this.announce(text),
      finish: () => this.#finish(attempt),
      leave: () => this.#go("levels"),
      restart: () => {
        this.#abandon();
        this.guarded(() => {
          this.#current = this.#begin(level);
          this.#current.attempt.play((game) => game.start());
        });
      },
      next: () => {
        const entries = this.#entries();
        const next = entries[this.#placeOf(level) ?? entries.length];
        return next?.isOpen ? () => this.#go(next.level) : undefined;
      },
    });
  }

  #finish(attempt: Attempt): boolean {
    const update = this.#ownSave.record(attempt.game);
    this.#report(attempt, "finished");
    if (update.counted) {
      this.emit("progress-change", this.progress);
      this.emit("platform-score", { score: update.cumulativeScore });
    }
    const level = attempt.game.level.number;
    if (update.firstCompletion && level)
      this.emit("first-completion", { event: TNW_COMPLETE, level });
    return update.newBestScore;
  }

  #report(attempt: Attempt, reason: AttemptReason): void {
    const log = attempt.takeLog();
    if (!log) return;
    this.emit("attempt", log);
    try {
      this.attemptCallback?.(log, reason);
    } catch (error) {
      reportError(error);
    }
  }

  #abandon(): void {
    const current = this.#current;
    this.#current = undefined;
    current?.suspend();
    if (current) this.#report(current.attempt, "abandoned");
  }

  protected suspend(reason: AttemptReason): void {
    this.#current?.suspend();
    if (this.#current) this.#report(this.#current.attempt, reason);
  }

  #go(place: Level | Options["screen"]): void {
    const level = place instanceof Level ? place : null;
    this.sound.play("select");
    this.screen = place instanceof Level ? "levels" : place;
    this.level = level?.number ?? level;
    this.#save?.pull();
    this.emit("screen-change", { screen: level ? "play" : this.screen, level });
  }

  #placeOf({ id, rulesHash }: Level): number | undefined {
    return (
      this.#sequence.findIndex((it) => it.id === id && it.rulesHash === rulesHash) + 1 || undefined
    );
  }

  /** The engine unlocks the catalogue. A host's own sequence opens one level at a time. */
  #entries(): Entry[] {
    const save = this.#ownSave;
    const everyBests = this.#sequence.map((level) => save.bests(level));
    return this.#sequence.map((level, index) => {
      const isSaved = !this.levels && save.progress.getProgress(index + 1).unlocked;
      const isNext = index === 0 || Boolean(everyBests[index - 1] ?? everyBests[index]);
      return {
        level,
        place: index + 1,
        isOpen: this.noLocks || isSaved || isNext,
        bests: everyBests[index],
      };
    });
  }

  protected get focusKey(): unknown {
    const game = this.#current?.attempt.game;
    return game ? `${game.level.id} ${game.phase}` : this.screen;
  }

  protected get isInPlay(): boolean {
    return this.#current?.attempt.game.phase === "playing";
  }

  protected override updated(): void {
    super.updated();
    this.#current?.attempt.runClock(this.isWatched);
  }

  #header(
    eyebrow: string,
    title: string,
    back: Options["screen"],
    extra: unknown = nothing,
  ): TemplateResult {
    const warning = this.#save?.warning;
    return html`<header>
        ${iconButton("back", back === "menu" ? "Back to the menu" : "Back to the levels", () => this.#go(back))}
        <div><p class="eyebrow">${eyebrow}</p><h2>${title}</h2></div>
        ${extra}${this.muteButton()}
      </header>
      ${warning && !this.isInPlay ? html`<p class="notice" role="status">${warning}</p>` : nothing}`;
  }

  protected content(): unknown {
    if (this.loading) return loadingScreen;
    if (this.error)
      return errorScreen(this.error, this.level === null ? undefined : () => this.#go("levels"));
    const current = this.#current;
    if (current) {
      const { level } = current.attempt.game;
      const place = this.#placeOf(level);
      const isPaused = current.attempt.game.phase === "paused";
      const pause = iconButton(
        isPaused ? "play" : "pause",
        isPaused ? "Go on" : "Pause",
        current.togglePause,
      );
      const eyebrow = `${place ? `Level ${place} · ` : ""}${level.difficulty}`;
      return html`${this.#header(eyebrow, level.title, "levels", current.canPause ? pause : nothing)}
        ${current.render(this.isWatched)}`;
    }
    if (this.screen !== "levels")
      return menu(this.#scoring, !this.noHint, this.muteButton(), () => this.#go("levels"));
    const entries = this.#entries();
    const isCatalogue = !this.levels && !this.scoring;
    const total = isCatalogue
      ? this.#ownSave.progress.getCumulativeScore()
      : entries.reduce((sum, { bests }) => sum + (bests?.score ?? 0), 0);
    return html`${this.#header(this.#playerId ?? "Pipe Runner", "Choose a level", "menu")}
      ${levelList(entries, total, (level) => this.#go(level))}`;
  }
}
