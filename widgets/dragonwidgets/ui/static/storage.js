// What the browser keeps for panels. A tab's own work is in sessionStorage, so it outlives a reload and no
// other tab can touch it. What tabs share is in localStorage, an item to a key, so that none overwrites another's.

// A hub serves all its users from one address, each under a path of their own.
const USER = location.pathname.match(/\/user\/[^/]+/)?.[0] ?? "";
const PREFIX = `dragon-tavern/2${USER}:`;
const FORMAT_1 = /^dragon-tavern:(?:example (\w+) (.*)|(.*))$/;

// The browser may forbid storage, or be out of room.
function attempt(use) {
  try {
    return use() ?? true;
  } catch {
    return false;
  }
}

// Format 1 kept one text for each name. It becomes an item, and a game from an example joins that game's list.
function migrate() {
  for (const [key, text] of Object.entries(localStorage)) {
    const [old, game, example, name] = key.match(FORMAT_1) ?? [];
    if (!old) continue;
    if (text) localStorage.setItem(PREFIX + (game ? `play ${game}/${example}` : `${name}/`), text);
    localStorage.removeItem(key);
  }
}

// A cell that is run again in the same page starts afresh, so work counts only if an earlier page kept it.
function readWork(name) {
  const kept = attempt(() => JSON.parse(sessionStorage.getItem(PREFIX + name)));
  return kept.page === performance.timeOrigin ? undefined : kept.text;
}

function writeWork(name, text) {
  return attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify({ text, page: performance.timeOrigin })));
}

function itemsOf(name, entries) {
  const folder = `${PREFIX}${name}/`;
  const inside = entries.filter(([key]) => key?.startsWith(folder));
  return Object.fromEntries(inside.map(([key, text]) => [key.slice(folder.length), text]));
}

function readShared(name) {
  attempt(migrate);
  return attempt(() => itemsOf(name, Object.entries(localStorage))) || {};
}

function writeShared(name, items) {
  return attempt(() => {
    for (const [id, text] of Object.entries(items)) {
      if (text === null) localStorage.removeItem(`${PREFIX}${name}/${id}`);
      else localStorage.setItem(`${PREFIX}${name}/${id}`, text);
    }
  });
}

// What has been typed or ticked in a panel's forms, and not yet sent.
function unsentFields(stage) {
  const fields = stage.querySelectorAll("form:not([data-live]) :is(input:not([type=file]), textarea)[name]");
  return Array.from(fields, (field) => {
    const ticked = field.matches("[type=radio], [type=checkbox]");
    const { form, value } = field.form.dataset;
    return { field, key: [form, value, field.name, ticked && field.value].join(), holds: ticked ? "checked" : "value" };
  });
}

function writeUnsent(name, stage) {
  const changed = unsentFields(stage).filter(({ field, holds }) => field[holds] !== drawnValue(field));
  writeWork(`${name} unsent`, Object.fromEntries(changed.map(({ field, key, holds }) => [key, field[holds]])));
}

function restoreUnsent(name, stage) {
  const kept = readWork(`${name} unsent`) ?? {};
  for (const { field, key, holds } of unsentFields(stage)) if (key in kept) field[holds] = kept[key];
}
