// Shows a panel's HTML and reports what the user does. It knows no game. morph.js is loaded before it.

const DOUBLE_CLICK_MS = 400;
const SILENCE_MS = 10_000;
const PIECE_BYTES = 2 ** 21;
const CONTROL = "[data-option], [data-do]:not(input)";

function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

function addSheets(sheets) {
  for (const [name, css] of Object.entries(sheets)) {
    const present = document.querySelector(`style[data-dt-sheet="${name}"]`);
    if (!present) document.head.append(element("style", { "data-dt-sheet": name }, css));
  }
}

function download({ name, mime }, buffers) {
  const href = URL.createObjectURL(new Blob(buffers, { type: mime }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // The browser forbids storage.
  }
}

// What is done once for a panel, however many views it has.
function initialize({ model }) {
  let key;
  model.on("msg:custom", (message, buffers) => {
    if (message.kind === "download") download(message, buffers);
    if (message.kind === "remember") localStorage.setItem(key, message.text);
    if (message.kind === "fault") reportError(new Error(`A panel failed: ${message.text}`));
    if (message.kind === "welcome" && !key) {
      addSheets(message.sheets);
      key = `dragon-tavern:${message.memory}`;
      const value = message.memory && recall(key);
      if (value) model.send({ do: "recall", value });
    }
  });
}

function render({ model, el }) {
  const stage = element("div", {}, element("p", { class: "tavern-waiting", role: "status" }, "Setting the table…"));
  const voice = element("div", { class: "dt-hidden", "aria-live": "polite", "aria-atomic": "true" });
  const reload = element("button", { class: "dt-button", type: "button" }, "Reload");
  const words = "The tavern is not answering. If this lasts, reload the page to pick up where you were.";
  const silence = element("div", { class: "dt-problem", role: "alert" }, element("p", {}, words), reload);
  const root = element("div", { class: "dt", tabindex: -1, "data-lm-suppress-shortcuts": "true" }, stage, voice);
  reload.onclick = () => location.reload();
  el.append(root);

  let timers = [];
  let watchdog = null;
  let changedForm = null;
  let lastClick = -Infinity;
  let lastSaid;

  function send(name, source, more = {}, buffers = []) {
    const form = source.closest("form");
    const fields = form ? [...new FormData(form)].filter(([, value]) => typeof value === "string") : [];
    const stamp = source.closest("[data-stamp]")?.dataset.stamp;
    const value = source.dataset.option ?? source.dataset.value;
    watchdog ??= setTimeout(() => root.prepend(silence), SILENCE_MS);
    root.setAttribute("aria-busy", "true");
    model.send({ do: name, value, stamp, form: Object.fromEntries(fields), ...more }, undefined, buffers);
  }

  function press(control) {
    if (control.matches("[aria-disabled=true]")) return;
    send("option" in control.dataset ? "option" : control.dataset.do, control);
  }

  async function upload(input) {
    const [file] = input.files;
    const about = { value: file.name, size: file.size, limit: Number(input.dataset.limit) };
    const content = file.size > about.limit ? new ArrayBuffer(0) : await file.arrayBuffer();
    for (let offset = 0, more = true; more; offset += PIECE_BYTES) {
      more = offset + PIECE_BYTES < content.byteLength;
      send(input.dataset.do, input, { ...about, offset, more }, [content.slice(offset, offset + PIECE_BYTES)]);
    }
    input.value = "";
  }

  // Focus stays where it was. If that control is gone, it moves to the next thing to do.
  function keepFocus(held) {
    const stays = held.isConnected && !held.disabled && held !== root && !held.matches("[data-waiting]");
    const next = stage.querySelector("[data-focus]") ?? stage.querySelector("[data-option]");
    const resting = held.isConnected && !held.disabled ? held : (stage.querySelector("[data-waiting]") ?? root);
    const target = stays ? held : (next ?? resting);
    if (target !== document.activeElement) target.focus({ preventScroll: true });
  }

  function announce() {
    const spoken = [...stage.querySelectorAll("[data-say]")];
    const said = spoken.map((node) => node.outerHTML).join();
    if (lastSaid !== undefined && said !== lastSaid) {
      voice.replaceChildren(element("p", {}, spoken.map((node) => node.dataset.say).join(" ")));
    }
    lastSaid = said;
  }

  function paint(html) {
    const held = root.contains(document.activeElement) && document.activeElement;
    morph(stage, html);
    announce();
    clearTimeout(watchdog);
    watchdog = null;
    silence.remove();
    root.removeAttribute("aria-busy");
    if (held) keepFocus(held); // last, since it makes the browser lay the page out

    timers.forEach(clearTimeout);
    timers = [...stage.querySelectorAll("[data-after]")].map((timer) =>
      setTimeout(() => send(timer.dataset.then, timer), Number(timer.dataset.after)),
    );
    if (changedForm?.isConnected) send(changedForm.dataset.form, changedForm);
    changedForm = null;
  }

  stage.addEventListener("click", (event) => {
    const control = event.target.closest(CONTROL);
    if (!control) return;
    // The second half of a double click would answer a question that the player has not yet seen.
    const hasty = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
    if (hasty && control.matches("[data-option]:not([data-repeat])")) return;
    lastClick = event.timeStamp;
    press(control);
  });

  root.addEventListener("keydown", (event) => {
    // If JupyterLab hears an Enter in a cell, it cancels the form's submission or the new line.
    if (event.key === "Enter" && event.target.matches("input, textarea")) event.stopPropagation();
    if (event.target.matches("input, textarea, select") || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = event.target.closest(CONTROL);
    const typed = /^\d$/.test(event.key) && stage.querySelector("[data-digits]");
    if (typed) send(typed.dataset.digits, typed, { value: event.key });
    else if (control && ["Enter", " "].includes(event.key)) event.repeat || press(control);
    else return;
    event.preventDefault();
  });

  stage.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!event.submitter?.matches("[aria-disabled=true]")) send(event.target.dataset.form, event.target);
  });

  // A dragged slider sends one change at a time, and always its last.
  stage.addEventListener("input", ({ target }) => {
    const form = target.closest("form[data-live]");
    if (!form || target.type === "file") return;
    if (watchdog === null) send(form.dataset.form, form);
    else changedForm = form;
  });

  stage.addEventListener("change", ({ target }) => {
    if (target.matches("[type=file][data-do]") && target.files.length) upload(target);
  });

  const receive = ({ kind, html }) => kind === "draw" && paint(html);
  model.on("msg:custom", receive);
  model.send({ kind: "hello" });
  return () => {
    model.off("msg:custom", receive);
    [...timers, watchdog].forEach(clearTimeout);
  };
}

export default { initialize, render };
