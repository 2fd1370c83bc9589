// Type-checked against the package's types, then run in the browser.

import { useState } from "react";
import "piperunner/react";

export function Host() {
  const [score, setScore] = useState(0);
  const [logs, setLogs] = useState(0);
  return (
    <>
      <output>{`${score} points, ${logs} logs`}</output>
      <pipe-runner
        level={1}
        noStorage
        labels={{ cohort: "A" }}
        scoring={{}}
        onplatform-score={(event) => setScore(event.detail.score)}
        attemptCallback={() => setLogs((count) => count + 1)}
      />
    </>
  );
}

export function misuse() {
  // @ts-expect-error: a log has no such key.
  document.createElement("pipe-runner").addEventListener("attempt", (event) => event.detail.score);
  // @ts-expect-error: a size is a number.
  return <net-walk cols="wide" />;
}
