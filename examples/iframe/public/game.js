// Passes messages between the game and the page that frames it.

/** Put the portal's origin here, if it is not the game's. */
const PORTAL = location.origin;
const game = document.querySelector("pipe-runner");

addEventListener("message", ({ origin, data }) => {
  if (origin === PORTAL && data === "pause") game.pause();
});

game.addEventListener("score", async () => {
  await game.flush();
  parent.postMessage("delivered", PORTAL);
});
