// Shows a panel's HTML and reports what the user does. It knows no game.
// assets.py joins it to the other scripts in this folder. A host needs only `connect`.

const SILENCE_MS = 10_000;
const PIECE_BYTES = 2 ** 21;
const CONTROL = "[data-option], [data-do]:not(input)";
// Controls that may be pressed twice on purpose: those marked so, and any that answers no question.
const ONCE = "[data-stamp], [data-stamp] :not([data-repeat]), [type=submit]";

function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

// A message of script_words.py in the page's language, which its panels bring when they are welcomed.
function tr(message, places = {}) {
  return (globalThis.tavernWords?.words[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => places[name]);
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

// A WebSocket message holds 10 MB.
function inPieces(content, send) {
  for (let offset = 0, more = true; more; offset += PIECE_BYTES) {
    more = offset + PIECE_BYTES < content.byteLength;
    send({ offset, more }, [content.slice(offset, offset + PIECE_BYTES)]);
  }
}

// A panel, on any host. The host gives `post(message, buffers)`, which reaches Python, and hands Python's
// messages to `receive`. `show(el)` adds a view, and returns the function that ends it.
function connect(post) {
  const views = new Set();
  let names = {};
  let work, former;

  function share({ key, newValue, storageArea }) {
    const items = names.shared && storageArea === localStorage && itemsOf(names.shared, [[key, newValue]]);
    if (Object.keys(items || {}).length) post({ kind: "shared", items });
  }

  function takeUp({ turned, afresh } = {}) {
    const { opening, work_id } = work.open;
    const isNew = !afresh && !names.shared && !work.open.work.has(names.own);
    former = names.own && !afresh && (readFormer(names.former) || (isNew && readCarried(names.former)));
    if (former) work.begin();
    const about = { kind: "recall", opening, work_id, afresh, former: former?.text, shared: names.shared ? readShared(names.shared) : {} };
    const kept = JSON.stringify(Object.fromEntries(names.group.map((name) => [name, work.items(name)])));
    for (const view of views) view({ kind: "opening", work, own: names.own, turned });
    inPieces(new TextEncoder().encode(kept).buffer, (piece, buffers) => post({ ...about, ...piece }, buffers));
  }

  function welcome(message) {
    addSheets(message.sheets);
    if (message.words) globalThis.tavernWords = message;
    names = message;
    if (!(names.own || names.shared)) return;
    work = workOf(message);
    work.panels.add(takeUp);
    work.ready.then(() => takeUp());
  }

  async function keep({ name, items, title }) {
    const migrated = former;
    if (await work.keep(name, items, title)) migrated?.forget?.();
  }

  function receive(message, buffers) {
    const { kind } = message;
    const isOpen = work?.open && message.opening === work.open.opening;
    if (kind === "download") download(message, buffers);
    if (kind === "fault") reportError(new Error(`A panel failed: ${message.text}`));
    if (kind === "keep" && isOpen) keep(message);
    if (kind === "another" && isOpen) work.beginAnother();
    if (kind === "share" && !writeShared(message.name, message.items)) post({ do: "not_kept" });
    if (kind === "welcome") welcome(message);
    for (const view of views) view(message);
  }

  function close() {
    removeEventListener("storage", share);
    work?.panels.delete(takeUp);
  }

  addEventListener("storage", share);
  return { receive, show: (el) => addView(el, post, views), close };
}

function addView(el, post, views) {
  const waiting = /^(en|$)/.test(document.documentElement.lang) ? "Setting the table…" : "…"; // no words have come yet
  const stage = element("div", {}, element("p", { class: "tavern-waiting", role: "status" }, waiting));
  const voice = element("div", { class: "dt-hidden", "aria-live": "polite", "aria-atomic": "true" });
  const silence = element("div", { class: "dt-problem", role: "alert" });
  const root = element("div", { class: "dt", tabindex: -1, "data-lm-suppress-shortcuts": "true" }, stage, voice);
  el.append(root);

  let timers = [];
  let watchdog = null;
  let changedForm = null;
  let awaiting = false;
  const pressed = [];
  const edited = new WeakSet();
  let lastSaid, lastSent, work, unsent, listed, justOpened;
  const guarding = makeGuard(stage);

  function saySilent() {
    const words = tr("The tavern is not answering. If this lasts, reload the page to pick up where you were.");
    silence.replaceChildren(element("p", {}, words), pressable(tr("Reload"), () => location.reload()));
    root.prepend(silence);
  }

  function send(name, source, more = {}, buffers = []) {
    const form = source.closest("form");
    const fields = form ? [...new FormData(form)].filter(([, value]) => typeof value === "string") : [];
    const stamp = source.closest("[data-stamp]")?.dataset.stamp;
    const value = source.dataset.option ?? source.dataset.value;
    watchdog ??= setTimeout(saySilent, SILENCE_MS);
    root.setAttribute("aria-busy", "true");
    awaiting = true;
    lastSent = Math.random().toString(36);
    if (!source.matches("[data-after]") || !listed) work?.begin();
    const message = { do: name, id: lastSent, value, stamp, form: Object.fromEntries(fields), ...more };
    post(message, buffers);
    return message;
  }

  // A control that counts once is guarded until a moment after its answer, however long that takes.
  function accept(control) {
    if (control.matches("[aria-disabled=true], [data-guarded]")) return false;
    if (control.matches(ONCE)) {
      guard(control, SILENCE_MS);
      pressed.push(control);
    }
    return true;
  }

  function press(control) {
    if (!accept(control)) return;
    if (control.dataset.do === "afresh") work?.startAfresh().then(() => work.list.offerLast());
    else send(control.dataset.do ?? control.closest("[data-digits]")?.dataset.digits ?? "option", control);
  }

  async function upload(input) {
    const files = [...input.files];
    while (files.length) await sendFile(input, files.shift(), files.length);
    input.value = "";
  }

  async function sendFile(input, file, remaining) {
    const about = { value: file.name, size: file.size, limit: Number(input.dataset.limit), remaining };
    const nothing = new ArrayBuffer(0); // for a dropped folder too, which cannot be read
    const content = file.size > about.limit ? nothing : await file.arrayBuffer().catch(() => nothing);
    inPieces(content, (piece, buffers) => send(input.dataset.do, input, { ...about, ...piece }, buffers));
  }

  // Focus stays where it was. If that control is gone, it moves to the next thing to do.
  function keepFocus(held) {
    const stays = held.isConnected && !held.disabled && held !== root && !held.matches("[data-waiting]");
    const next = stage.querySelector("[data-focus]") ?? stage.querySelector("[data-option]");
    const resting = held.isConnected && !held.disabled ? held : (stage.querySelector("[data-waiting]") ?? root);
    const target = stays ? held : (next ?? resting);
    if (target === document.activeElement) return;
    target.focus({ preventScroll: true });
    if (target.matches(PRESSABLE)) guard(target);
  }

  function announce() {
    const spoken = [...stage.querySelectorAll("[data-say]")];
    const said = spoken.map((node) => node.outerHTML).join();
    if (lastSaid !== undefined && said !== lastSaid) {
      voice.replaceChildren(element("p", {}, spoken.map((node) => node.dataset.say).join(" ")));
    }
    lastSaid = said;
  }

  function paint(html, answered) {
    const held = root.contains(document.activeElement) && document.activeElement;
    guarding(() => morph(stage, html));
    for (const control of answered ? pressed.splice(0) : []) if (control.hasAttribute("data-guarded")) guard(control);
    if (justOpened) unsent?.restore(post);
    else unsent?.keep();
    if (justOpened && listed) work.list.show(root);
    justOpened = false;
    announce();
    clearTimeout(watchdog);
    watchdog = null;
    silence.remove();
    if (answered) root.removeAttribute("aria-busy");
    if (held) keepFocus(held);

    timers.forEach(clearTimeout);
    // While an action is unanswered, its own drawing is still to come, and will set the timers.
    const due = awaiting ? [] : [...stage.querySelectorAll("[data-after]")];
    timers = due.map((timer) => setTimeout(() => send(timer.dataset.then, timer), Number(timer.dataset.after)));
    if (changedForm?.isConnected) send(changedForm.dataset.form, changedForm);
    changedForm = null;
  }

  stage.addEventListener("click", (event) => {
    const control = event.target.closest(CONTROL);
    if (control) press(control);
  });

  root.addEventListener("keydown", (event) => {
    // If JupyterLab hears an Enter in a cell, it cancels the form's submission or the new line.
    if (event.key === "Enter" && event.target.matches("input, textarea")) event.stopPropagation();
    if (event.key === "Enter" && event.target.matches("[data-long] input[type=text]")) {
      const fields = [...event.target.form.elements].filter((field) => field.matches("input, select"));
      fields[fields.indexOf(event.target) + 1]?.focus();
      event.preventDefault();
    }
    if (event.target.matches("input, textarea, select") || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = event.target.closest(CONTROL);
    const typed = /^\d$/.test(event.key) && stage.querySelector("[data-digits]");
    if (typed) send(typed.dataset.digits, typed, { value: event.key });
    else if (control && ["Enter", " "].includes(event.key)) event.repeat || press(control);
    else if (!event.target.matches("[data-guarded]") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
  });

  stage.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    event.preventDefault();
    // What has just been typed is meant, even if a redraw has since moved the button.
    if (edited.delete(form) && submitter) unguard(submitter);
    if (submitter && !accept(submitter)) return;
    const message = send(form.dataset.form, form);
    unsent?.sent(message);
    // Emptied here and not by the answer, which would take with it all that was typed in the meantime.
    if (!form.matches("[data-clears]")) return;
    form.reset();
    unsent?.keep();
    form.querySelector("input").focus();
  });

  stage.addEventListener("input", ({ target }) => {
    if (!target.form || target.type === "file") return;
    edited.add(target.form);
    target.form.querySelectorAll("[type=submit]").forEach(unguard); // it has something new to send
    work?.begin();
    unsent?.keep();
    // A dragged slider sends one change at a time, and always its last.
    const form = target.closest("form[data-live]");
    if (!form) return;
    if (watchdog === null) send(form.dataset.form, form);
    else changedForm = form;
  });

  stage.addEventListener("change", ({ target }) => {
    if (target.matches("[type=file][data-do]") && target.files.length) upload(target);
  });

  // The panel is about to show a piece of work: the page's first, or another that it has turned to.
  function opening(message) {
    if (work && !message.turned) return;
    for (const form of message.turned ? stage.querySelectorAll("form") : []) form.reset();
    work = message.work;
    unsent = message.own ? makeUnsent(work, message.own, stage) : undefined;
    justOpened = true;
  }

  // A host that does not say what a drawing answers is taken to answer the latest action.
  function receive(message) {
    const { kind, html, answers = lastSent } = message;
    if (kind === "welcome") [listed, root.lang] = [message.listed, message.lang ?? "en"];
    if (kind === "opening") opening(message);
    if (kind === "draw" && answers) unsent?.answered(answers);
    if (kind === "welcome" || answers === lastSent) awaiting = false; // an action may be lost with its connection
    if (kind === "draw") paint(html, answers === lastSent);
  }

  views.add(receive);
  post({ kind: "hello" });
  return () => {
    views.delete(receive);
    [...timers, watchdog].forEach(clearTimeout);
  };
}
