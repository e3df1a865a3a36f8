// What the browser stores. docs/formats.md describes it.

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

// crypto.randomUUID needs https.
const randomId = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// What pages share is in localStorage, an item to a key, so that none overwrites another's.

// A game's key opens nothing but on its owner's disk, so on a hub each user may have a copy. The rest must be claimed.
const isGame = (key) => /^dragon-tavern:(play|example) /.test(key);
const formatOne = () => Object.entries(attempt(() => localStorage) || {}).filter(([key]) => FORMAT_1.test(key));
const hasUnclaimed = () => formatOne().some(([key, text]) => text && !isGame(key));

// Format 1 kept one text for each name. It becomes an item, and a game from an example joins that game's list.
function migrate(claimed) {
  for (const [key, text] of formatOne().filter(([key]) => claimed || isGame(key))) {
    const [, game, example, name] = key.match(FORMAT_1);
    if (text) localStorage.setItem(PREFIX + (game ? `play ${game}/${example}` : `${name}/`), text);
    if (!(USER && isGame(key))) localStorage.removeItem(key);
  }
}

function itemsOf(name, entries) {
  const folder = `${PREFIX}${name}/`;
  const inside = entries.filter(([key]) => key?.startsWith(folder));
  return Object.fromEntries(inside.map(([key, text]) => [key.slice(folder.length), text]));
}

const readShared = (name) => attempt(() => itemsOf(name, Object.entries(localStorage))) || {};

function writeShared(name, items) {
  return attempt(() => {
    for (const [id, text] of Object.entries(items)) {
      if (text === null) localStorage.removeItem(`${PREFIX}${name}/${id}`);
      else localStorage.setItem(`${PREFIX}${name}/${id}`, text);
    }
  });
}

// Format 2 kept a panel's work for one tab. `forget` is for when it is safe in a piece of work.
function readFormer(name) {
  const text = attempt(() => JSON.parse(sessionStorage.getItem(PREFIX + name)).text);
  return text && { text, forget: () => sessionStorage.removeItem(PREFIX + name) };
}

// It also kept the latest design, for any tab.
function readCarried(name) {
  const text = readShared(name)[""];
  return text && { text: JSON.stringify({ text }), forget: () => writeShared(name, { "": null }) };
}

// Pieces of work are in IndexedDB. Each is a stack of layers, and a tab holds only which layer of which piece it
// is on. A visit writes in a layer of its own, until any page opens it. So what a tab showed is never written over.

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

let database;

// Runs `use(pieces, items)` in one transaction, and gives its result once that is stored.
async function transact(use) {
  database ??= finished(
    Object.assign(indexedDB.open(`dragon-tavern/3${USER}`, 1), {
      onupgradeneeded({ target: { result } }) {
        result.createObjectStore("pieces", { keyPath: "id" }).createIndex("page", "page");
        result.createObjectStore("items", { keyPath: ["piece", "layer", "name", "key"] });
      },
    }),
  );
  const transaction = (await database).transaction(["pieces", "items"], "readwrite");
  const using = use(transaction.objectStore("pieces"), transaction.objectStore("items"));
  return (await Promise.all([using, finished(transaction)]))[0];
}

const layersUpTo = (id, layer = Infinity) => IDBKeyRange.bound([id, 0], [id, layer, []]);

function merge(work, name, items) {
  if (!work.has(name)) work.set(name, new Map());
  for (const [key, text] of items) {
    if (text === null) work.get(name).delete(key);
    else work.get(name).set(key, text);
  }
}

const listPieces = (page) =>
  transact(async (pieces) => (await finished(pieces.index("page").getAll(page))).sort((one, other) => other.time - one.time));

// The piece as it was at `layer`, or as it is now, with its `work`: a map of items for each panel's name.
const readPiece = (id, layer) =>
  transact(async (pieces, items) => {
    const [piece, rows] = await Promise.all([pieces.get(id), items.getAll(layersUpTo(id, layer))].map(finished));
    if (!piece) return undefined;
    if (piece.writer && (layer ?? piece.layer) === piece.layer) pieces.put({ ...piece, writer: null });
    const work = new Map();
    for (const { name, key, text } of rows) merge(work, name, [[key, text]]);
    return { ...piece, layer: layer ?? piece.layer, work };
  });

// Stores what is `unwritten` of an open piece. If another tab has gone on with it, this one's becomes a copy.
const writePiece = (open, placed) =>
  transact(async (pieces, items) => {
    const stored = open.id && (await finished(pieces.get(open.id)));
    const goesOn = stored && stored.layer === open.layer;
    const writing = goesOn ? open.unwritten.splice(0) : [...open.work];
    if (goesOn) open.layer += stored.writer === open.writer ? 0 : 1;
    else Object.assign(open, { id: randomId(), layer: 0, unwritten: [] });
    const { id, layer, page, work_id, writer, title } = open;
    pieces.put({ id, layer, page, work_id, writer, title: title || (goesOn && stored.title) || "", time: Date.now() });
    for (const [name, changed] of writing) for (const [key, text] of changed) items.put({ piece: id, layer, name, key, text });
    pieces.transaction.commit();
    placed();
  });

const renamePiece = (id, title) =>
  transact(async (pieces) => {
    const piece = await finished(pieces.get(id));
    if (piece) pieces.put({ ...piece, title });
  });

const deletePiece = (id) => transact((pieces, items) => [pieces.delete(id), items.delete(layersUpTo(id))]);
