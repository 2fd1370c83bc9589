/** `<pipe-runner>`: the host's properties and events, and which screen is on show. */

import { nothing, type PropertyValues } from "lit";
import {
  type AnyGame,
  type AnyLog,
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
import type { Features, LiveAttempt } from "../attempts/live-attempt.js";
import { GameElement } from "../base.js";
import { boardStyles } from "../board/styles.js";
import type {
  LevelLike,
  PipeRunnerOptions as Options,
  PipeRunnerEvents,
} from "../element-types.js";
import { emit } from "../events.js";
import { adoptEarlyValue, data, flag } from "../properties.js";
import { layoutStyles } from "../shell/layout.js";
import { theme } from "../theme.js";
import { iconButton, mainButton } from "../widgets/buttons.js";
import { errorScreen } from "../widgets/cards.js";
import { LevelInPlay } from "./play.js";
import { Save } from "./save.js";
import { type Entry, type Heading, levelList, loadingScreen, menu, page } from "./screens.js";
import { styles } from "./styles.js";

function toLevel(given: LevelLike): Level {
  if (given instanceof Level) return given;
  return typeof given === "object" ? Level.fromJSON(given) : catalogueLevel(given);
}

export class PipeRunner extends GameElement<Game, LevelInPlay> implements Options {
  static override styles = [theme, layoutStyles, boardStyles, styles];
  static override properties = {
    level: data,
    screen: {},
    levels: data,
    scoring: data,
    loading: flag("loading"),
    noHint: flag("no-hint"),
    noLiveScore: flag("no-live-score"),
    noTimer: flag("no-timer"),
    noLocks: flag("no-locks"),
    showBest: flag("show-best"),
  };
  declare level: Options["level"];
  declare screen: Options["screen"];
  declare levels: Options["levels"];
  declare scoring: Options["scoring"];
  declare loading: boolean;
  declare noHint: boolean;
  declare noLiveScore: boolean;
  declare noTimer: boolean;
  declare noLocks: boolean;
  declare showBest: boolean;

  #sequence: readonly Level[] = [];
  #scoring = SCORING_CONFIG;
  /** The level that was last on show, for the list to open at. */
  #lastLevel: Level | undefined;
  #save: Save | undefined;
  #given: Options["progress"] = null;
  /** Whether `progress` was set since the last update, and so is for the player set with it. */
  #isGivenNew = false;

  constructor() {
    super("runner");
    this.level = null;
    this.levels = null;
    this.scoring = null;
    this.loading = false;
    this.noHint = false;
    this.noLiveScore = false;
    this.noTimer = false;
    this.noLocks = false;
    this.showBest = false;
    this.screen = "menu";
    adoptEarlyValue(this, "progress");
  }

  get progress(): ProgressData {
    return this.#ownSave.progress.toJSON();
  }

  set progress(save: Options["progress"]) {
    this.#given = save;
    this.#isGivenNew = true;
    this.isStale = true;
    this.#save = undefined;
    this.requestUpdate();
  }

  get #ownSave(): Save {
    const old = this.#save;
    const player = this.playerId;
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

  protected override get features(): Features {
    return {
      ...super.features,
      hint: !this.noHint,
      liveScore: !this.noLiveScore,
      timer: !this.noTimer,
      locks: !this.noLocks,
      bestRoutes: Boolean(this.showBest),
    };
  }

  protected override get warning(): string {
    const own = this.play?.isRunning ? undefined : this.#save?.warning;
    return own ? this.shell.text(own) : super.warning;
  }

  protected follow(changed: PropertyValues, isResumed: boolean): void {
    const isOther =
      ["level", "player", "scoring"].some((name) => changed.has(name)) ||
      (changed.has("loading") && this.loading);
    if (isOther && !isResumed) this.keeper.leave();
    if (changed.has("player") && !this.#isGivenNew) this.#given = null;
    if (this.levels && !(Array.isArray(this.levels) && this.levels.length > 0)) {
      throw new InputError("invalid input: levels: expected a list of one level or more");
    }
    this.#sequence = this.levels?.map(toLevel) ?? levels();
    // A game that is never played checks the scoring and the labels.
    const trial = new Game(catalogueLevel(1), { scoring: this.scoring ?? undefined });
    trial.log({ labels: this.labels ?? undefined });
    this.#scoring = trial.hud.legend;
    this.#ownSave.pull();
    const { level } = this;
    if (level === null || level === undefined || this.loading || this.keeper.attempt) return;
    this.keeper.open(this.#newGame(toLevel(level)));
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#isGivenNew = false;
  }

  protected checkResumed(game: AnyGame): void {
    if (!(game instanceof Game))
      throw new InputError("invalid input: log: it is not Pipe Runner's");
  }

  protected takeUp(log: AnyLog): void {
    this.keeper.resume(log);
    const level = this.game?.level ?? null;
    this.level = level?.number ?? level;
  }

  #newGame(level: Level): Game {
    return new Game(level, { intro: true, scoring: this.#scoring });
  }

  protected present(attempt: LiveAttempt<Game>): LevelInPlay {
    const { level } = attempt.game;
    this.#lastLevel = level;
    return new LevelInPlay(attempt, this.shell, {
      isBeginner: () => this.#ownSave.isEmpty,
      heading: () => this.#levelHeading(level),
      leave: () => this.#leave(level),
      restart: () =>
        this.guarded(() => {
          this.keeper.discard();
          this.keeper.start(this.#newGame(level));
          this.keeper.attempt?.play((game) => game.start());
        }),
      next: () => {
        const entries = this.#entries();
        const next = entries[this.#placeOf(level) ?? entries.length];
        return next?.isOpen ? () => this.#go(next.level) : undefined;
      },
    });
  }

  protected override finish(attempt: LiveAttempt<Game>): void {
    const update = this.#ownSave.record(attempt.game);
    if (this.play) this.play.isNewBest = update.newBestScore;
    super.finish(attempt);
    if (update.counted) {
      emit<PipeRunnerEvents>(this, "progress-change", this.progress);
      emit<PipeRunnerEvents>(this, "platform-score", { score: update.cumulativeScore });
    }
    const level = attempt.game.level.number;
    if (update.firstCompletion && level)
      emit<PipeRunnerEvents>(this, "first-completion", { event: TNW_COMPLETE, level });
  }

  /** The list has a way back to the attempt. Where it would not, the player is asked. */
  #leave(level: Level): void {
    const go = () => this.#go("levels");
    if (this.#placeOf(level) && this.keeper.wouldReopen(this.#newGame(level))) go();
    else this.play?.askToGiveUp("quit", go);
  }

  #go(place: Level | Options["screen"]): void {
    const level = place instanceof Level ? place : null;
    this.shell.sound.play("select");
    this.screen = place instanceof Level ? "levels" : place;
    this.level = level?.number ?? level;
    this.#save?.pull();
    emit<PipeRunnerEvents>(this, "screen-change", { screen: level ? "play" : this.screen, level });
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

  protected override get screenKey(): unknown {
    return this.loading ? "loading" : (super.screenKey ?? this.screen);
  }

  protected override updated(): void {
    super.updated();
    if (!this.shell.isNewScreen) return;
    // Only the sheet's own list moves: `scrollIntoView` would move the host's page too.
    const list = this.renderRoot.querySelector(".page > .scroll");
    const card = list?.querySelector<HTMLElement>(".level[data-focus]");
    if (!list) return;
    const isBelow = card && card.offsetTop + card.offsetHeight > list.clientHeight;
    list.scrollTop = isBelow ? card.offsetTop + (card.offsetHeight - list.clientHeight) / 2 : 0;
  }

  #levelHeading(level: Level): Heading {
    const { text } = this.shell;
    const place = this.#placeOf(level);
    const difficulty = text(`difficulty.${level.difficulty}`);
    const eyebrow = place ? text("level.place", { place, difficulty }) : difficulty;
    const back = iconButton("back", text("back.levels"), () => this.#leave(level));
    return { back, eyebrow, title: level.title };
  }

  protected content(): unknown {
    const { shell } = this;
    const { text } = shell;
    if (this.loading) return loadingScreen(text);
    if (this.error) {
      const wayOut = mainButton(text("levels"), () => this.#go("levels"));
      return errorScreen(this.error, text, this.level === null ? nothing : wayOut);
    }
    if (this.play) return this.play.render();
    if (this.screen !== "levels") {
      return menu(this.#scoring, !this.noHint, shell, () => this.#go("levels"));
    }
    const eyebrow = this.playerId ?? text("runner.name");
    const back = iconButton("back", text("back.menu"), () => this.#go("menu"));
    const heading = { back, eyebrow, title: text("list.title") };
    return page(shell, heading, this.#list());
  }

  #list(): unknown {
    const entries = this.#entries();
    const isCatalogue = !this.levels && !this.scoring;
    const total = isCatalogue
      ? this.#ownSave.progress.getCumulativeScore()
      : entries.reduce((sum, { bests }) => sum + (bests?.score ?? 0), 0);
    const isWaiting = this.keeper.waiting();
    const list = {
      entries,
      total,
      from: this.#lastLevel && this.#placeOf(this.#lastLevel),
      isWaiting: (level: Level) => isWaiting(this.#newGame(level)),
      open: (level: Level) => this.#go(level),
    };
    return levelList(list, this.shell.text);
  }
}
