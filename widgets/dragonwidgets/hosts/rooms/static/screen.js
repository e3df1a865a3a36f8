// The teacher's screen. Python draws it; this fetches the drawing and sends back the clicks.
/* global morph */

const LOOK_EVERY = 120;
const screen = document.getElementById("screen");
const problem = document.getElementById("problem");
const LOST = "The class is not running. Run the same command again: this screen and the phones will carry on.";

let drawn = { view: null, version: "" };
let looking = Promise.resolve();

function complain(words) {
  problem.textContent = words;
  problem.hidden = !words;
}

async function ask(address, options) {
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(8000) }).catch(() => {
    throw new Error(LOST);
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

async function redraw() {
  const view = location.hash.slice(1);
  const seen = view === drawn.view ? drawn.version : "";
  try {
    const response = await ask(`screen?${new URLSearchParams({ view, seen })}`);
    if (response.status !== 204) {
      const { html, version } = await response.json();
      morph(screen, html);
      drawn = { view, version };
    }
    if (problem.dataset.passing) complain("");
    delete problem.dataset.passing;
  } catch (error) {
    problem.dataset.passing = "yes";
    complain(error.message);
  }
}

// One at a time, so that an old drawing never lands on a newer one.
const look = () => (looking = looking.then(redraw));

async function act(name, { id, then }, value) {
  const body = JSON.stringify({ act: name, id: Number(id), value });
  try {
    await ask("act", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    complain("");
    if (then) location.hash = then;
  } catch (error) {
    complain(error.message);
  }
  look();
}

screen.addEventListener("click", (event) => {
  const data = event.target.closest("[data-do]")?.dataset;
  // The second click of a double click would land on a button that now says the opposite.
  if (!data || event.detail > 1 || (data.confirm && !confirm(data.confirm))) return;
  act(data.do, data, data.value ?? "on" in data);
});
screen.addEventListener("submit", (event) => {
  event.preventDefault();
  act(event.target.dataset.form, event.target.dataset, new FormData(event.target).get("value"));
});
screen.addEventListener("change", (event) => event.target.closest("[data-live]")?.requestSubmit());
addEventListener("hashchange", look);

for (;;) {
  await look();
  await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
}
