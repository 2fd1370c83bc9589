/** `<pipe-mania>`: lay pipe ahead of the water. */

import { type AnyGame, InputError, ManiaGame } from "piperunner";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import type { AttemptReason, PipeManiaEvents, PipeManiaOptions } from "../element-types.js";
import { emit } from "../events.js";
import { flag } from "../properties.js";
import type { Board } from "./board-query.js";
import { ManiaPlay } from "./mania-play.js";
import { checkSize, TileGame } from "./tile-game.js";
import type { TileHost } from "./tile-play.js";

export class PipeMania extends TileGame<ManiaGame, ManiaPlay> implements PipeManiaOptions {
  static override properties = {
    level: { type: Number },
    lives: { type: Number },
    drain: flag("drain"),
    autopilot: flag("autopilot"),
  };
  declare level: number;
  declare lives: number;
  declare drain: boolean;
  declare autopilot: boolean;

  constructor() {
    super("mania", { cols: 10, rows: 7, wrap: false, level: 1, lives: 3, drain: false });
    this.autopilot = false;
  }

  protected override get isDemo(): boolean {
    return this.autopilot;
  }

  protected newGame({ cols, rows, seed, wrap, level, lives, drain }: Board): ManiaGame {
    checkSize({ cols, rows });
    return new ManiaGame({ cols, rows, seed, wrap, level, lives, drain });
  }

  protected again({ setup }: ManiaGame): ManiaGame {
    return new ManiaGame(setup);
  }

  protected checkResumed(game: AnyGame): void {
    if (!(game instanceof ManiaGame))
      throw new InputError("invalid input: log: it is not Pipe Mania's");
    checkSize(game.grid);
  }

  protected onScreen(attempt: LiveAttempt<ManiaGame>, host: TileHost<ManiaGame>): ManiaPlay {
    return new ManiaPlay(attempt, this.shell, host, {
      isAutopilotOn: () => this.autopilot,
      toggleAutopilot: () => {
        this.autopilot = !this.autopilot;
      },
      roundEnded: (detail) => emit<PipeManiaEvents>(this, "round-end", detail),
    });
  }

  /** The autopilot needs no time to get ready, so it goes on as soon as it is watched again. */
  protected override suspend(reason: AttemptReason): void {
    const wasRunning = this.game?.phase !== "paused";
    super.suspend(reason);
    if (this.play && wasRunning) this.play.resumesByItself = this.autopilot;
  }
}
