const MILLISECONDS_PER_MOVE = 200;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function render({ model, el }) {
  let timer;
  const go = (move) => {
    model.set("move", move);
    model.save_changes();
  };
  const stop = () => {
    timer = clearInterval(timer);
    play.textContent = "Play";
  };
  const jump = (move) => {
    stop();
    go(move);
  };
  const advance = () => {
    if (model.get("move") < model.get("last_move")) go(model.get("move") + 1);
    else stop();
  };
  const toggle = () => {
    if (timer) return stop();
    if (model.get("move") === model.get("last_move")) go(0);
    timer = setInterval(advance, MILLISECONDS_PER_MOVE);
    play.textContent = "Pause";
  };
  const nextMistake = () => {
    const mistakes = model.get("mistakes");
    jump(mistakes.find((move) => move > model.get("move")) ?? mistakes[0]);
  };

  const play = make("button", { onclick: toggle }, "Play");
  const skip = make("button", { onclick: nextMistake }, "Next mistake");
  const slider = make("input", { type: "range", min: 0, ariaLabel: "Move", style: "flex: 1" });
  const image = make("img", { style: "width: 100%" });
  const caption = make("div", { ariaLive: "polite" });
  slider.oninput = () => jump(slider.valueAsNumber);
  // JupyterLab would take Enter and the arrow keys for itself.
  for (const control of [play, skip, slider]) control.dataset.lmSuppressShortcuts = "true";

  const show = () => {
    skip.disabled = model.get("mistakes").length === 0;
    slider.max = model.get("last_move");
    slider.value = model.get("move");
    image.src = `data:image/svg+xml,${encodeURIComponent(model.get("picture"))}`;
    image.alt = caption.textContent = model.get("caption");
  };
  model.on("change:caption", show);
  show();
  const controls = make("div", { style: "display: flex; gap: 8px" }, play, skip, slider);
  el.append(make("div", { style: "max-width: 1000px" }, image, controls, caption));
  return stop;
}

export default { render };
