/** `<net-walk>`: turn the tiles until every terminal is joined to the server. */

import { type AnyGame, InputError, NetwalkGame } from "piperunner";
import type { LiveAttempt } from "../attempts/live-attempt.js";
import type { NetWalkEvents, NetWalkOptions } from "../element-types.js";
import { emit } from "../events.js";
import type { Board } from "./board-query.js";
import { NetwalkPlay } from "./netwalk-play.js";
import { checkSize, TileGame } from "./tile-game.js";
import type { TileHost } from "./tile-play.js";

export class NetWalk extends TileGame<NetwalkGame, NetwalkPlay> implements NetWalkOptions {
  static override properties = { branching: { type: Number }, netId: { attribute: "net-id" } };
  declare branching: number;
  declare netId: string | null;

  constructor() {
    super("netwalk", { cols: 7, rows: 7, wrap: false, branching: 0.5, netId: null });
  }

  protected newGame({ cols, rows, seed, wrap, branching, netId }: Board): NetwalkGame {
    if (!netId) {
      checkSize({ cols, rows });
      return new NetwalkGame({ cols, rows, seed, wrap, branching });
    }
    const game = new NetwalkGame({ netId });
    checkSize(game.grid, 1);
    return game;
  }

  protected again({ setup }: NetwalkGame): NetwalkGame {
    return new NetwalkGame(setup);
  }

  protected checkResumed(game: AnyGame): void {
    if (!(game instanceof NetwalkGame))
      throw new InputError("invalid input: log: it is not Netwalk's");
    checkSize(game.grid, 1);
  }

  protected onScreen(attempt: LiveAttempt<NetwalkGame>, host: TileHost<NetwalkGame>): NetwalkPlay {
    return new NetwalkPlay(attempt, this.shell, host);
  }

  protected override finish(attempt: LiveAttempt<NetwalkGame>): void {
    const { turns, hints, seconds } = attempt.game.hud;
    this.play?.celebrate();
    super.finish(attempt);
    emit<NetWalkEvents>(this, "solved", {
      seed: this.seed,
      turns,
      hints,
      seconds: Math.floor(seconds),
    });
  }
}
