// What a page shows of its kept work: the offer to carry on, and the list of every piece.

const WORK_FORMAT = "dragon-tavern work";
const LARGEST_WORK_MB = 100;
const unnamed = () => tr("Unnamed work");

function pressable(label, onclick, more = "") {
  return Object.assign(element("button", { class: `dt-button ${more}`, type: "button" }, label), { onclick });
}

const when = (time) => new Date(time).toLocaleString(globalThis.tavernWords?.lang ?? "en-GB", { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

// A downloaded piece, as `hold` takes it.
async function readWorkFile(file, page) {
  if (file.size > LARGEST_WORK_MB * 1e6) throw new Error(tr("That file is over {most} MB, so it is not kept work.", { most: LARGEST_WORK_MB }));
  const { format, version, title, work_id, work, page: made } = attempt(JSON.parse.bind(JSON, await file.text())) || {};
  if (format !== WORK_FORMAT) throw new Error(tr("That file is damaged, or is not a piece of work from this list."));
  if (version !== 3) throw new Error(tr("That work comes from a later Dragon Tavern. Upgrade to open it."));
  const panels = Object.entries(work ?? {}).map(([name, items]) => [name, new Map(Object.entries(items ?? {}))]);
  const texts = [title, work_id, made, ...panels.flatMap(([, items]) => [...items.values()])];
  if (!texts.every((text) => typeof text === "string")) throw new Error(tr("That file is damaged. Download it again."));
  if (made !== pageName(page)) throw new Error(tr("That work is from the page “{page}”. Open it there.", { page: made }));
  return { title, work_id, work: new Map(panels) };
}

// The same in the apps, in Lab and on a site.
const pageName = (page) => page.split(/[/\\]/).at(-1).replace(/\.ipynb$/, "");

class WorkList {
  offer = element("div", { class: "dt-work-offer dt-box dt-row", role: "region", "aria-label": tr("Earlier work"), hidden: "" });
  notice = element("p", { class: "dt-work-offer dt-note dt-bad", role: "alert", hidden: "" });
  dialog = element("dialog", { class: "dt-box", "aria-label": tr("Your work") });
  opener = pressable(tr("Your work"), () => this.open(), "dt-work-opener");
  root = element("div", { class: "dt dt-work", lang: globalThis.tavernWords?.lang ?? "en", "data-lm-suppress-shortcuts": "true" }, this.opener, this.offer, this.notice, this.dialog);

  constructor(work) {
    this.work = work;
  }

  show(panel) {
    if (this.root.isConnected || !panel.isConnected) return;
    (panel.closest(".jp-LabShell .jp-NotebookPanel") ?? document.querySelector("main") ?? document.body).append(this.root);
    this.offerLast();
  }

  async offerLast() {
    const [last] = await listPieces(this.work.page).catch(() => []);
    if (this.work.open.begun) return;
    if (last) {
      const words = element("p", {}, element("b", {}, element("bdi", {}, last.title || unnamed())), `, ${when(last.time)}`);
      const carryOn = pressable(tr("Carry on"), () => this.work.carryOn(last.id), "dt-primary");
      this.makeOffer(words, carryOn, pressable(tr("Fresh start"), () => this.work.startAfresh()), pressable(tr("Other work"), () => this.open()));
    } else if (hasUnclaimed()) this.makeOffer(...this.claim(), pressable(tr("Not mine"), () => this.withdrawOffer()));
  }

  claim() {
    const words = tr("This browser holds work from an earlier version, which did not note whose it was.");
    const take = () => attempt(() => migrate(true)) && this.work.turnTo({ ...this.work.open });
    return [element("p", {}, words), pressable(tr("It is mine"), () => (take(), this.dialog.close()))];
  }

  makeOffer(...parts) {
    this.offer.replaceChildren(...parts);
    this.offer.hidden = false;
  }

  withdrawOffer() {
    this.offer.hidden = true;
  }

  sayKept(kept) {
    this.notice.hidden = kept || this.warned;
    if (kept || this.notice.hidden) return kept;
    const dismiss = pressable(tr("Dismiss"), () => (this.notice.hidden = this.warned = true));
    this.notice.replaceChildren(tr("This browser will not keep your work. Download it from Your work before you leave."), " ", dismiss);
    return kept;
  }

  async open(problem = "") {
    const { work, dialog } = this;
    const pieces = await listPieces(work.page).catch(() => []);
    if (work.open.begun && !pieces.some(({ id }) => id === work.open.id)) pieces.unshift({ ...work.open, time: Date.now() });
    const chooser = element("input", { type: "file", accept: ".json,application/json", class: "dt-hidden" });
    chooser.onchange = () => this.openFile(chooser.files[0]).catch((error) => this.open(error.message));
    const parts = [
      element("div", { class: "dt-row" }, element("h2", {}, tr("Your work")), pressable(tr("Close"), () => dialog.close())),
      problem && element("p", { class: "dt-note dt-bad", role: "alert" }, problem),
      pieces.length ? element("ul", {}, ...pieces.map((piece) => this.row(piece))) : element("p", {}, tr("Nothing has been done on this page yet.")),
      hasUnclaimed() && element("div", { class: "dt-row" }, ...this.claim()),
      element(
        "div",
        { class: "dt-row" },
        pressable(tr("Start afresh"), () => (dialog.close(), work.startAfresh())),
        element("label", { class: "dt-button" }, tr("Open a download"), chooser),
      ),
      element("p", { class: "dt-soft" }, tr("This browser keeps each piece until you delete it, or its storage is cleared. Download one to take it elsewhere.")),
    ];
    dialog.replaceChildren(element("div", { class: "dt-stack" }, ...parts.filter(Boolean)));
    if (!dialog.open) dialog.showModal();
  }

  row(piece) {
    const { work } = this;
    const isOpen = piece.id === work.open.id && piece.layer === work.open.layer;
    const name = element("input", { type: "text", value: piece.title ?? "", placeholder: unnamed(), maxlength: 60, dir: "auto" });
    name.onchange = () => {
      piece.title = name.value.trim();
      if (isOpen) work.open.title = piece.title;
      renamePiece(piece.id, piece.title).catch(() => this.sayKept(false));
    };
    const label = element("label", { class: "dt-field" }, element("span", {}, when(piece.time), isOpen ? ` · ${tr("open now")}` : ""), name);
    const remove = async () => {
      if (!confirm(tr("Delete “{title}”, from {time}? It cannot be brought back.", { title: piece.title || unnamed(), time: when(piece.time) }))) return;
      await deletePiece(piece.id);
      if (isOpen) work.turnTo({}, true);
      this.open();
    };
    return element(
      "li",
      { class: "dt-row" },
      label,
      isOpen ? "" : pressable(tr("Carry on"), () => (this.dialog.close(), work.carryOn(piece.id)), "dt-primary"),
      pressable(tr("Download"), async () => this.save(isOpen ? work.open : await readPiece(piece.id))),
      pressable(tr("Delete"), remove),
    );
  }

  save({ title = "", work_id, work }) {
    const page = pageName(this.work.page);
    const panels = Object.fromEntries([...work].map(([name, items]) => [name, Object.fromEntries(items)]));
    const text = JSON.stringify({ format: WORK_FORMAT, version: 3, page, title, work_id, work: panels });
    download({ name: [page, ...(title.match(/[\p{L}\p{N}]+/gu) ?? []), "work.json"].join("-"), mime: "application/json" }, [text]);
  }

  async openFile(file) {
    this.work.turnTo(await readWorkFile(file, this.work.page));
    this.work.begin();
    this.work.write();
    this.dialog.close();
  }
}
