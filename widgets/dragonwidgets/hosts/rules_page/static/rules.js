// A rules page: the pane that follows the reader, the small pictures, the nouns and the search box.
// page.py joins it to search.js, and to the panels' morph.js and elements.js.

const READING_LINE = 0.38; // of the way down the window
const NUDGE_PX = 90; // a scroll shorter than this keeps what the reader chose
const SHEET_PX = 920; // a little less than Letter holds, which is less than A4
const MOST_FOUND = 12;
const page = document.currentScript.parentNode;
const [pane, drawn, live, voice, meaning, finder, found] = ["pane", "drawn", "live", "voice", "meaning", "finder", "found"].map(
  (name) => page.querySelector(`.rules-${name}`),
);
const all = (selector, within = page) => [...within.querySelectorAll(selector)];
const made = (name, properties, ...children) => {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
};
const beside = matchMedia("screen and (min-width: 1000px) and (min-height: 500px)"); // as in rules.css
const front = page.querySelector(".rules-front");
const setUp = drawn.innerHTML;

let unpacked;
async function drawing(holder, step = holder.dataset.step) {
  if (!holder.dataset.shows) return setUp;
  unpacked ??= (() => {
    const bytes = Uint8Array.from(atob(page.querySelector(".rules-drawings").textContent), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  })();
  return (await unpacked)[holder.dataset.shows][step];
}

// The pane has the page's own drawings until something is asked of Python, and then Python's panel.

let shown = { holder: front };
let chosenAt = -Infinity;
let errand = null; // what Python is to do: it is `sent` once the panel is there
const control = (name) => live.querySelector(`[data-do=${name}]`);
const playing = () => !live.hidden && Boolean(control("give_back"));

function showLive(on) {
  const held = pane.contains(document.activeElement) && document.activeElement.dataset.do;
  [live.hidden, drawn.hidden] = [!on, on];
  if (on && held) (control(held) ?? live.querySelector("[data-focus], [data-option]") ?? control("give_back"))?.focus({ preventScroll: true });
}

function highlight(holder, step) {
  for (const old of all("[aria-current]")) old.removeAttribute("aria-current");
  holder.setAttribute("aria-current", "true");
  holder.querySelector(`li > [data-step="${step}"]`)?.setAttribute("aria-current", "step");
}

// Only Python knows of a game that was given back.
function offerResume() {
  const [resume, last] = [control("take_back"), drawn.querySelector("[data-do=take_over]:last-child")];
  if (!resume || !last) return;
  last.after(resume.cloneNode(true));
  last.nextSibling.removeAttribute("data-guarded"); // nothing would lift the copy's
}

async function show(holder, step = holder.dataset.step) {
  const wanted = (shown = { holder, step: Number(step) });
  const html = await drawing(holder, step);
  if (wanted !== shown) return;
  errand = null;
  pane.removeAttribute("aria-busy");
  (control("give_back") ?? live.querySelector("[data-do=autoplay][aria-pressed=true]"))?.click();
  showLive(false);
  morph(drawn, html);
  offerResume();
  highlight(holder, step);
}

async function choose(holder, step) {
  await show(holder, step);
  chosenAt = scrollY;
  if (!pane.open) pane.showModal();
  voice.textContent = drawn.querySelector("[data-say]")?.dataset.say ?? "";
}

function heedPython() {
  offerResume();
  if (errand && !errand.sent) control("give_back")?.click();
  if (errand && !errand.sent && control("join_reader")) {
    errand.sent = true;
    control("join_reader").dataset.value = errand.value;
    control("join_reader").click();
  } else if (errand?.sent && !live.querySelector(".dt[aria-busy]:not(:has(> .dt-problem))")) {
    errand = null;
    pane.removeAttribute("aria-busy");
    showLive(true);
  }
  const example = !live.hidden && live.querySelector("[data-example]")?.dataset;
  if (example && example.example === shown.holder.dataset.shows) highlight(shown.holder, example.step);
}

// A game that was taken over is back after a reload.
function welcomePython() {
  if (!live.querySelector("[data-do]")) return;
  greeting.disconnect();
  if (errand || !control("give_back")) return;
  showLive(true);
  if (!pane.open) pane.showModal();
}

function pressInPane(event) {
  const { do: name, value } = event.target.closest("[data-do]:not([aria-disabled=true])")?.dataset ?? {};
  const { holder, step } = shown;
  if (name === "rule" && !playing()) {
    event.stopPropagation();
    visit(`#${value}`);
  } else if (!name || !drawn.contains(event.target)) return;
  else if (name === "step") {
    unpacked.then((steps) => {
      const count = steps[holder.dataset.shows].length;
      choose(holder, { first: 0, back: Math.max(0, shown.step - 1), on: (shown.step + 1) % count, last: count - 1 }[value]);
    });
  } else {
    errand = { value: `${holder.dataset.shows} ${step} ${name}` };
    pane.setAttribute("aria-busy", "true");
    heedPython();
  }
}

// The example of the words at the reading line. Words belong to the example that follows them, and a chapter's to its first.
function follow() {
  if (!beside.matches || playing() || Math.abs(scrollY - chosenAt) < NUDGE_PX) return;
  chosenAt = -Infinity;
  const line = innerHeight * READING_LINE;
  const section = all(".rules-words > section").find((one) => one.getBoundingClientRect().bottom > line);
  if (!section) return;
  const figures = section === front ? [front] : all("figure", section.querySelector("h2") ? (section.nextElementSibling ?? section) : section);
  const holder = figures.find((one) => one.getBoundingClientRect().bottom > line) ?? figures.at(-1);
  if (holder && holder !== shown.holder) show(holder);
}

function arrive() {
  let target;
  try {
    target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return; // an address that was cut short
  }
  const place = target?.closest("[data-entry], section");
  if (!place) return;
  place.closest("details")?.setAttribute("open", "");
  for (const old of all(".rules-sought")) old.classList.remove("rules-sought");
  place.classList.add("rules-sought");
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView();
  chosenAt = scrollY;
  const holder = place.matches("[data-shows], .rules-front") ? place : place.querySelector("figure");
  if (holder && !playing()) show(holder);
}

function visit(address) {
  if (!beside.matches) pane.close();
  meaning.togglePopover(false);
  found.hidden = true;
  location.hash = address;
  arrive();
}

function layOut() {
  if (pane.matches(":modal")) pane.close();
  pane.toggleAttribute("open", beside.matches);
  follow();
}

// A small picture is the board alone, to scale. It is drawn when it comes near.
async function paint(picture) {
  const canvas = made("div", { className: "dt rules-still", inert: true, innerHTML: await drawing(picture.parentNode) });
  for (const part of all(".dt-head, .dt-bar, dt-flight", canvas)) part.remove();
  picture.append(canvas);
}

function explain(noun) {
  const entry = all(".rules-glossary > li").find((one) => one.dataset.entry === noun.dataset.noun);
  meaning.innerHTML = entry.innerHTML;
  meaning.togglePopover(true);
  const [word, box] = [noun.getBoundingClientRect(), meaning.getBoundingClientRect()];
  const above = word.bottom + box.height + 16 > innerHeight;
  meaning.style.left = `${scrollX + Math.max(8, Math.min(word.left - 24, innerWidth - box.width - 8))}px`;
  meaning.style.top = `${scrollY + (above ? word.top - box.height - 6 : word.bottom + 6)}px`;
  noun.focus({ preventScroll: true }); // to which the focus comes back
  meaning.focus({ preventScroll: true });
  all(".rules-pointed").forEach((old) => old.remove());
  if (!entry.dataset.part || shown.holder === front) return;
  const mark = made("dt-mark", { className: "dt-name rules-pointed", ariaHidden: true }, made("b", {}, noun.dataset.noun));
  mark.dataset.at = entry.dataset.part;
  drawn.querySelector(".dt-board").append(mark);
}

// The search box.

function readEntries() {
  const textOf = (node) => (node.matches("tr") ? [...node.children] : [node]).map((part) => part.textContent).join(" · ");
  return all("[data-entry]").map((element) => {
    const passages = (selector, weight) => all(selector, element).map((node) => ({ text: textOf(node), weight }));
    return {
      title: element.dataset.entry,
      address: `#${encodeURIComponent(element.id || element.querySelector("[id]").id)}`,
      passages: element.dataset.text
        ? [{ text: element.dataset.text, weight: 0.7 }]
        : [...passages(".tavern-prose :is(p:not(.tavern-ways), li, tbody tr)", element.matches(".rules-front") ? 0.8 : 1), ...passages("figure li", 0.5)],
    };
  });
}

function marked(text, stems) {
  const pieces = text.split(/([\p{L}\p{N}]+)/u);
  const stemAt = (at) => stem(pieces[at]?.toLowerCase() ?? "");
  const hit = (at) => [stemAt(at), `${stemAt(at)} ${stemAt(at + 2)}`, `${stemAt(at - 2)} ${stemAt(at)}`].some((one) => stems.has(one));
  return pieces.map((piece, at) => (at % 2 && hit(at) ? made("mark", {}, piece) : piece));
}

let search;
const box = finder.querySelector("input");
function find() {
  search ??= makeSearch(readEntries());
  const { matches, unknown } = search(box.value);
  const results = matches.slice(0, MOST_FOUND);
  const item = ({ entry, passage, stems }) =>
    made("li", {}, made("a", { href: entry.address }, made("b", {}, entry.title), made("span", {}, ...marked(passage.text, stems))));
  found.hidden = !box.value.trim();
  const lacking = unknown.length ? `Nothing here says “${unknown.join("” or “")}”. ` : "";
  found.firstChild.textContent = lacking + (results.length ? `${results.length} found${lacking && " for the other words"}.` : "Try other words.");
  found.lastChild.replaceChildren(...results.map(item));
  found.scrollTop = 0;
}

function keyInFinder(event) {
  const stops = [box, ...all("a", found)];
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (move) stops[stops.indexOf(event.target) + move]?.focus();
  else if (event.key === "Enter" && event.target === box) stops[1]?.click();
  else if (event.key === "Escape" && !found.hidden) box.focus(), (found.hidden = true);
  else return;
  event.preventDefault();
}

// The largest type in which the sheet is one page, whatever fonts this device has.
function fitSheet() {
  const sheet = page.querySelector(".rules-sheet");
  sheet.style.display = "block";
  for (let points = 13; points >= 7; points -= 0.25) {
    sheet.style.fontSize = `${points}pt`;
    if (sheet.offsetHeight <= SHEET_PX) break;
  }
  sheet.style.display = "";
}

function printPage(everything) {
  page.classList.toggle("rules-in-full", everything);
  print();
}

page.addEventListener("click", ({ target }) => {
  const holder = target.closest("[data-shows]");
  const [noun, does] = [target.closest("[data-noun]"), target.closest("[data-page]")?.dataset.page];
  if (noun) explain(noun);
  else if (holder) choose(holder, target.closest("[data-step]").dataset.step);
  else if (does === "shut") pane.close();
  else if (does) printPage(does === "print-all");
});
page.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  visit(link.hash);
  if (link.matches(".rules-link")) navigator.clipboard?.writeText(link.href).then(() => (link.textContent = "Copied"), () => {});
});
pane.addEventListener("click", pressInPane, { capture: true });
pane.addEventListener("keydown", (event) => {
  if (!event.target.matches(".dt-chip") || !["Enter", " "].includes(event.key) || playing()) return;
  event.preventDefault();
  pressInPane(event);
}, { capture: true });
meaning.addEventListener("toggle", ({ newState }) => newState === "closed" && all(".rules-pointed").forEach((old) => old.remove()));
box.addEventListener("input", find);
box.addEventListener("click", find);
finder.addEventListener("keydown", keyInFinder);
addEventListener("pointerdown", ({ target }) => finder.contains(target) || (found.hidden = true));
addEventListener("scroll", follow, { passive: true });
addEventListener("hashchange", arrive);
addEventListener("beforeprint", fitSheet);
addEventListener("afterprint", () => page.classList.remove("rules-in-full"));
beside.addEventListener("change", layOut);

const near = new IntersectionObserver(
  (pictures) => pictures.filter((one) => one.isIntersecting).forEach(({ target }) => (near.unobserve(target), paint(target))),
  { rootMargin: "600px" },
);
all(".rules-picture").forEach((picture) => near.observe(picture));
const { style } = page.querySelector(".rules-words");
const rescale = ([{ contentRect }]) => style.setProperty("--scale", contentRect.width / style.getPropertyValue("--wide") || 1);
new ResizeObserver(rescale).observe(front.firstChild);

// The host puts Python's panel after the page, as soon as it has been made.
const greeting = new MutationObserver(welcomePython);
greeting.observe(live, { childList: true, subtree: true });
new MutationObserver(heedPython).observe(live, { childList: true, subtree: true, attributeFilter: ["aria-busy", "data-step"] });
addEventListener("DOMContentLoaded", () => live.append(page.nextElementSibling));

morph(drawn, setUp);
layOut();
arrive();
if (box.value) find();
