// The pupils' page. A tap is kept on the phone first, and shown at once; sync.js sends it after.
/* global morph, makeGuard */

import { Sync, post } from "./sync.js";
import { Seat, everySeat, isSafe, lastCode, rememberCode } from "./storage.js";
import { said } from "./words.js";
import { heights } from "./sketch.js";

const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const COLOURS = ["red", "white"];
const SHORTEST_AXIS = 12;

const limits = one(".lc-phone").dataset;
const guarding = makeGuard(one(".lc-phone"));
const sync = new Sync(() => seat, report, Number(limits.mostAtOnce), Number(limits.mostReplies));

let seat = null;
let step = "code";
let held = {}; // the first die of a roll, until the second is tapped
let caption = "";
let trouble = null; // why the last trip failed
let wasAsked = {}; // on each tab, at the last news
let assumed = false; // the address named no class, so the last one was taken up

// Drawing

function say(selector, words) {
  const element = one(selector);
  if (element.textContent !== words) element.textContent = words;
  element.hidden = !words;
}

function complain(words) {
  say("#problem", words);
  one("#problem").scrollIntoView({ block: "nearest" });
}

function go(next) {
  step = next;
  guarding(() => {
    say("#problem", "");
    say("#earlier", "");
    draw();
  });
  one(`[data-step=${step}] h2`).focus({ preventScroll: true });
}

// Out of reach, a phone cannot learn that a pause has ended, so it goes on taking rolls.
const isStopped = (news) => !news.open || (news.paused && !trouble);
const isFull = () => seat.rolls.length >= Number(limits.mostRolls);

function notice(news) {
  if (!news.open) return said("ended");
  if (trouble?.status) return trouble.message;
  if (!isSafe()) return said("unsafe");
  if (step === "roll" && isStopped(news)) return said("paused");
  if (step === "roll" && isFull()) return said("full", { most: limits.mostRolls });
  return "";
}

function draw() {
  const news = ["code", "group"].includes(step) ? null : seat.get("news");
  for (const section of all("[data-step]")) section.hidden = section.dataset.step !== step;
  for (const tab of all("nav button")) tab.setAttribute("aria-pressed", tab.dataset.value === step);
  one("nav [data-value=predict]").hidden = Boolean(news?.without_chart);
  one("nav [data-value=ticket]").hidden = Boolean(news?.without_ticket);
  const kept = Boolean(trouble && news?.asked?.[step]?.some((key) => seat.replies[key]));
  one("#kept").hidden = !kept;
  for (const asked of all(".lc-asked")) asked.hidden = kept;
  one("nav").hidden = one("footer").hidden = !news;
  const shared = news && Seat.joined(seat.code).length > 1;
  say("#title", shared ? said("pupil", { pupil: seat.pupil, group: news.group }) : (news?.group ?? "Dragon Tavern"));
  say("#notice", news ? notice(news) : "");
  one("#link").hidden = !news;
  if (!news) return;
  const waiting = seat.waiting;
  say("#link", waiting ? said(trouble ? "kept" : "waiting", { waiting }) : said(trouble ? "offline" : "sent"));
  one("#link").classList.toggle("lc-offline", Boolean(trouble));
  one("[data-do=regroup]").hidden = seat.standing.length > 0 || !news.open;
  one("[data-do=next]").hidden = !news.open;
  if (step === "roll") drawRolls(news);
  else guarding(() => morph(one(`[data-step=${step}] .lc-asked`), news.drawings?.[step] ?? ""));
}

function drawRolls(news) {
  const rolls = seat.standing;
  const begun = COLOURS.some((colour) => held[colour]);
  const shown = begun ? held : (rolls[rolls.length - 1] ?? {});
  for (const colour of COLOURS) {
    drawDie(colour, shown[colour], shown.key ?? "");
    for (const key of all(`[data-do=${colour}]`)) {
      key.setAttribute("aria-pressed", Number(key.dataset.value) === held[colour]);
      key.disabled = isStopped(news) || isFull();
    }
  }
  const prompt = said(!begun ? "both" : held.red ? "white" : "red");
  const words = caption || (shown.key ? `= ${shown.red + shown.white}` : prompt);
  say("#total", words);
  one("#total").classList.toggle("lc-sum", words.startsWith("="));
  one("[data-do=undo]").disabled = isStopped(news) || !(begun || rolls.length);
  drawTally(rolls, news.companions);
}

function drawDie(colour, face, rollKey) {
  const place = one(`#${colour}`);
  if (place.dataset.shows === `${face} ${rollKey}`) return;
  place.dataset.shows = `${face} ${rollKey}`;
  const blank = one("#blanks").content.children[COLOURS.indexOf(colour)];
  const die = (face ? one(`[data-do=${colour}][data-value="${face}"] svg`) : blank).cloneNode(true);
  die.classList.add(face ? "dt-tumble" : "lc-blank");
  place.replaceChildren(die);
}

function drawTally(rolls, companions) {
  const columns = all("#chart li");
  const counts = columns.map((_, at) => companions[at + 2] ?? 0);
  for (const { red, white } of rolls) counts[red + white - 2] += 1;
  const drawn = seat.get("chart");
  const expected = counts.map((_, at) => (drawn ? (sum(counts) * drawn[at]) / sum(drawn) : 0));
  const top = SHORTEST_AXIS * Math.ceil(Math.max(1, ...counts, ...expected) / SHORTEST_AXIS);
  const last = rolls[rolls.length - 1];
  columns.forEach((column, at) => {
    column.style.setProperty("--bar", counts[at] / top);
    column.style.setProperty("--guess", expected[at] / top);
    column.querySelector("b").textContent = counts[at] || "";
    column.querySelector("u").hidden = !expected[at];
    column.classList.toggle("lc-latest", at + 2 === last?.red + last?.white);
    column.setAttribute("aria-label", said("bar", { total: at + 2, n: counts[at] }));
  });
  const shared = rolls.length && sum(counts) > rolls.length;
  say("#count", said(shared ? "shared" : "group", { n: sum(counts), mine: rolls.length }));
  one("#key").hidden = !drawn || !sum(counts);
}

function button(words, does, value) {
  const element = Object.assign(document.createElement("button"), { className: "dt-button", dir: "auto" });
  Object.assign(element.dataset, { do: does, value });
  element.textContent = words;
  return element;
}

const drawGroups = (names) => one("#groups").replaceChildren(...names.map((name) => button(name, "join", name)));

// Joining

function report(from, error, refusal) {
  if (from.name !== seat?.name) return;
  trouble = error;
  const news = seat.get("news");
  const wantsAnother = assumed && !news?.open;
  if (!error || wantsAnother) assumed = false;
  if (wantsAnother) return leave();
  if (!news) {
    leave();
    return say("#problem", error?.message ?? "");
  }
  const justAsked = (tab) => step !== "group" && news.asked?.[tab].some((key) => !wasAsked[tab]?.includes(key));
  const [toTicket, toLesson] = [justAsked("ticket") && !news.answered, justAsked("lesson")];
  wasAsked = news.asked ?? {};
  if (toTicket) go("ticket");
  else if (toLesson || news[{ predict: "without_chart", ticket: "without_ticket" }[step]]) go("lesson");
  else draw();
  if (!refusal) return;
  // What is said of one question must not stand over another.
  const [about, words] = refusal;
  if (news.asked[step]?.includes(about) === false) say("#earlier", words);
  else complain(words);
}

function sit(next) {
  [seat, held, caption, trouble, wasAsked] = [next, {}, "", null, {}];
  rememberCode(seat.code);
  history.replaceState(null, "", `/${seat.code}`);
  for (const form of all("form")) form.reset();
  for (const asked of all(".lc-asked")) morph(asked, "");
}

function begin() {
  seat.makeLast();
  const { revealed, without_chart } = seat.get("news");
  if (seat.get("chart") || seat.standing.length) go("roll");
  else go(without_chart ? "lesson" : revealed ? "roll" : "predict");
  sync.hurry();
}

async function enter(typed) {
  const { code, groups, language } = await post("class", { code: typed });
  if (language !== document.documentElement.lang) return location.assign(`/${code}`); // another lesson's page
  sit(Seat.last(code));
  seat.get("news") ? begin() : chooseGroup(groups);
}

async function nextPupil() {
  const { code, groups } = await post("class", { code: seat.code });
  sit(new Seat(code, Seat.joined(code).pop().pupil + 1));
  chooseGroup(groups);
}

function backTo(pupil) {
  sit(new Seat(seat.code, pupil));
  begin();
}

function chooseGroup(groups) {
  drawGroups(groups);
  const back = Seat.joined(seat.code).map(({ pupil }) => button(said("back", { pupil }), "back", pupil));
  one("#pupils").replaceChildren(...back);
  go("group");
}

// A group that one pupil has just started appears for the others.
async function refreshGroups() {
  if (step !== "group" || document.hidden) return;
  try {
    const { groups } = await post("class", { code: seat.code });
    if (groups.join("\n") !== all("#groups button").map((button) => button.textContent).join("\n")) drawGroups(groups);
  } catch (error) {
    if (!error.status || step !== "group") return;
    leave();
    say("#problem", error.message);
  }
}

async function join(group) {
  seat.hear(await post("join", { code: seat.code, token: seat.token, group }));
  begin();
}

function leave() {
  seat = null;
  rememberCode(null);
  history.replaceState(null, "", "/");
  go("code");
}

// Tapping

function changed() {
  draw();
  sync.hurry();
}

function tap(colour, face) {
  [held[colour], caption] = [Number(face), ""];
  const whole = held.red && held.white;
  navigator.vibrate?.(whole ? 25 : 8);
  if (!whole) return draw();
  seat.add(held.red, held.white);
  held = {};
  changed();
}

function undo() {
  const roll = held.red || held.white ? null : seat.undo();
  [held, caption] = [{}, roll ? said("undone", roll) : ""];
  changed();
}

const clicks = {
  step: go,
  red: (face) => tap("red", face),
  white: (face) => tap("white", face),
  undo,
  join,
  leave,
  next: nextPupil,
  back: backTo,
  regroup: async () => chooseGroup((await post("class", { code: seat.code })).groups),
};

const forms = {
  code: ({ code }) => enter(code),
  group: ({ group }) => join(group),
  reply(typed, form) {
    for (const field of form.querySelectorAll("fieldset")) check(field);
    for (const part of form.querySelectorAll("[data-reply]")) {
      const own = [...part.querySelectorAll("[name]")].map(({ name }) => [name, typed[name]]);
      seat.reply(part.dataset.reply, Object.fromEntries(own));
    }
    say("#problem", "");
    if (step !== "predict") return changed();
    seat.set("chart", heights(form.querySelector(".lc-sketch")));
    begin();
  },
};

// The server judges a reply, but it may be out of reach until the pupil has gone.
function check(field) {
  const [sketch, box] = [field.querySelector(".lc-sketch"), field.querySelector("[type=text]")];
  const ask = field.querySelector("legend").textContent;
  if (sketch && !sum(heights(sketch))) throw new Error(said("empty"));
  if (box && !/\p{N}/u.test(box.value)) throw new Error(said("number", { ask }));
  if (!sketch && !box && !field.querySelector(":checked")) throw new Error(said("choose", { ask }));
}

async function attempt(action) {
  try {
    await action();
  } catch (error) {
    complain(error.message);
  }
}

addEventListener("click", (event) => {
  const data = event.target.closest("[data-do]")?.dataset;
  if (data) attempt(() => clicks[data.do](data.value));
});
addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => forms[event.target.dataset.form](Object.fromEntries(new FormData(event.target)), event.target));
});
addEventListener("online", () => sync.hurry());
addEventListener("visibilitychange", () => sync.hurry());

for (const old of everySeat()) old.forgetIfOld();
const linked = location.pathname.replace(/\//g, "").toUpperCase();
const known = Seat.last(linked || lastCode());
if (known.get("news")) {
  sit(known);
  assumed = !linked;
  begin();
} else {
  one("[name=code]").value = linked;
  draw();
  if (linked) attempt(() => enter(linked));
}
sync.run();
setInterval(refreshGroups, 2000);
