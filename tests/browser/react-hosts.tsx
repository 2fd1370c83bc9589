// Hosts that are type-checked against the package's types, then rendered on a server and hydrated.

import { Level, level, type ProgressData } from "piperunner";
import { LevelEditor, NetWalk, PipeRunner, type PipeRunnerElement } from "piperunner/react";
import { Suspense, useRef, useState } from "react";

const corridor = (id: string) => Level.fromLetters("A.A", id).toJSON();

function useHostState() {
  const [save, setSave] = useState<ProgressData | null>(null);
  const [told, setTold] = useState<string[]>([]);
  return { save, setSave, told, tell: (what: string) => setTold((before) => [...before, what]) };
}

export function Components() {
  const { save, setSave, told, tell } = useHostState();
  const game = useRef<PipeRunnerElement>(null);
  const [isShown, setShown] = useState(true);
  return (
    <>
      <output>{told.join(", ")}</output>
      <button type="button" onClick={() => tell(game.current?.game?.level.id ?? "")}>
        Render
      </button>
      <button type="button" onClick={() => setShown(false)}>
        Remove
      </button>
      {isShown && (
        <PipeRunner
          ref={game}
          className="game"
          hidden={false}
          style={{ height: 600 }}
          level={corridor("a")}
          levels={[corridor("a"), corridor("b")]}
          labels={{ cohort: "A" }}
          progress={save}
          noStorage
          onAttempt={(event) => tell(event.detail.result ? "finished" : "unfinished")}
          onProgressChange={(event) => {
            setSave(event.detail);
            tell("saved");
          }}
        />
      )}
    </>
  );
}

export function Tags() {
  const { save, setSave, told, tell } = useHostState();
  const game = useRef<PipeRunnerElement>(null);
  const [isShown, setShown] = useState(true);
  return (
    <>
      <output>{told.join(", ")}</output>
      <button type="button" onClick={() => tell(game.current?.game?.level.id ?? "")}>
        Render
      </button>
      <button type="button" onClick={() => setShown(false)}>
        Remove
      </button>
      <Suspense>
        {isShown && (
          <pipe-runner
            ref={game}
            className="game"
            style={{ height: 600 }}
            level={corridor("a")}
            levels={[corridor("a"), corridor("b")]}
            labels={{ cohort: "A" }}
            progress={save}
            noStorage
            attemptCallback={(log) => tell(log.result ? "finished" : "unfinished")}
            onprogress-change={(event) => {
              setSave(event.detail);
              tell("saved");
            }}
          />
        )}
      </Suspense>
    </>
  );
}

export function Editing() {
  const [draft, setDraft] = useState(level(1).toJSON());
  const [cols, setCols] = useState<number | undefined>(3);
  return (
    <>
      <output>{draft.grid.join("")}</output>
      <LevelEditor level={draft} onLevelChange={(event) => setDraft(event.detail)} />
      <NetWalk cols={cols} onStart={() => setCols(undefined)} />
    </>
  );
}

export function misuse() {
  // @ts-expect-error: a log has no such key.
  document.createElement("pipe-runner").addEventListener("attempt", (event) => event.detail.score);
  return (
    <>
      {/* @ts-expect-error: a size is a number. */}
      <net-walk cols="wide" />
      {/* @ts-expect-error: there is no such text. */}
      <NetWalk messages={{ strat: "Go" }} />
      {/* @ts-expect-error: a score has no stars. */}
      <PipeRunner onScore={(event) => event.detail.stars} />
    </>
  );
}
