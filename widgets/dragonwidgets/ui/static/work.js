// The piece of work that a page has open. All its panels keep their items in it. ui/keeping.py is its other half.

// Each panel loads this script again, and JupyterLab's page holds many notebooks.
function workOf(welcome) {
  const page = (!globalThis.tavern && welcome.notebook) || location.pathname.replace(/(\/index)?\.(html|ipynb)$|\/$/, "");
  const pages = (globalThis[Symbol.for("dragon-tavern work")] ??= new Map());
  if (!pages.has(page)) pages.set(page, new PageWork(page, welcome));
  return pages.get(page);
}

class PageWork {
  panels = new Set(); // each is a function that has its panel take up the open piece
  list = new WorkList(this);

  constructor(page, welcome) {
    this.page = page;
    this.place = `dragon-tavern/3${USER}:${page}`;
    attempt(() => migrate(!USER)); // on a hub, nothing says whose it was, so the list asks
    this.ready = this.arrive(welcome).catch(() => this.hold({}));
  }

  // A reload carries on. Someone who has come by a link, or in a new tab, gets what they asked for, and an offer.
  async arrive({ opening, work_id }) {
    const followed = performance.getEntriesByType("navigation")[0]?.type === "navigate";
    const place = !followed && attempt(() => JSON.parse(sessionStorage.getItem(this.place)));
    if (place?.id && (!opening || opening === place.opening)) {
      return this.hold({ ...(await readPiece(place.id, place.layer)), opening: place.opening });
    }
    if (!opening) return this.hold({});
    // JupyterLab's kernel outlives the page, and its panels still show their work.
    const piece = (await listPieces(this.page)).find((one) => one.work_id === work_id);
    return this.hold({ ...(piece && (await readPiece(piece.id))), opening, work_id });
  }

  hold(piece) {
    const fresh = { opening: randomId(), work_id: randomId(), work: new Map() };
    this.open = { ...fresh, ...piece, page: this.page, writer: randomId(), unwritten: [] };
    this.open.begun = Boolean(piece.id);
    this.notePlace();
  }

  notePlace() {
    const { id, layer, opening } = this.open;
    attempt(() => sessionStorage.setItem(this.place, JSON.stringify({ id, layer, opening })));
  }

  items(name) {
    return Object.fromEntries(this.open.work.get(name) ?? []);
  }

  keep(name, items, title) {
    const changed = Object.entries(items).filter(([key, text]) => (this.open.work.get(name)?.get(key) ?? null) !== text);
    if (title) this.open.title = title;
    if (!changed.length) return this.writing;
    merge(this.open.work, name, changed);
    this.open.unwritten.push([name, changed]);
    return this.write();
  }

  // Until somebody has done something, there is no work to list.
  begin() {
    if (!this.open || this.open.begun) return;
    this.open.begun = true;
    this.list.withdrawOffer();
    navigator.storage?.persist?.().catch(() => {});
  }

  // Resolves to whether it was stored.
  write(open = this.open) {
    if (!open.begun) return undefined;
    return (this.writing = writePiece(open, () => this.notePlace()).then(
      () => this.list.sayKept(true),
      () => {
        open.unwritten = [...open.work];
        return this.list.sayKept(false);
      },
    ));
  }

  // What is done from now on goes into a copy.
  beginAnother() {
    const { work, opening, work_id, title } = this.open;
    this.hold({ work: structuredClone(work), opening, work_id, title });
    this.open.begun = true;
  }

  turnTo(piece, afresh = false) {
    this.hold(piece);
    this.list.withdrawOffer();
    for (const takeUp of this.panels) takeUp({ turned: true, afresh });
  }

  async carryOn(id) {
    this.turnTo((await readPiece(id)) ?? {});
  }

  async startAfresh() {
    await this.writing;
    this.turnTo({}, true);
  }
}
