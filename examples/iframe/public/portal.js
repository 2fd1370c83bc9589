// The portal knows nothing of the game but these two messages.

const frame = document.querySelector("iframe");
const gameOrigin = new URL(frame.src).origin;

document.querySelector("button").addEventListener("click", () => {
  frame.contentWindow.postMessage("pause", gameOrigin);
});

addEventListener("message", async ({ origin, data }) => {
  if (origin !== gameOrigin || data !== "delivered") return;
  document.querySelector("output").value = await (await fetch("/api/best")).text();
});
