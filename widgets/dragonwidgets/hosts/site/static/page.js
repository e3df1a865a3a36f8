// Shows a page's panels, and carries their messages to and from Python in worker.js.
(() => {
  const PYTHON = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "stdlib"];
  const ADDED_BY_OTHER_SITES = /^(utm_.*|fbclid|gclid|igshid|authuser|usp)$/;
  const QUIET_MS = 4000;
  const NOT_KEPT = "This browser will not keep your games for another visit. Use Save to keep one.";
  const megabytes = (bytes) => (bytes / 1e6).toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const loading = document.getElementById("tavern-loading");
  const panels = new Map();
  let worker;

  function report(words, done, total) {
    loading.hidden = !words;
    loading.lastChild.textContent = words;
    if (total) Object.assign(loading.firstChild, { max: total, value: done });
    else loading.firstChild.removeAttribute("value");
  }

  // The rest of the site is fetched only once this page has what it needs.
  async function keepOffline() {
    if (tavern.zipped || !navigator.serviceWorker) return;
    await navigator.serviceWorker.register(`${tavern.root}service-worker.js`);
    await navigator.serviceWorker.ready;
    document.getElementById("tavern-offline").hidden = false;
  }

  // What is done before Python has drawn waits for it.
  function addPanel(el) {
    const number = Number(el.dataset.panel);
    const waiting = [];
    let [shown, live] = [false, false];
    const post = (message, buffers = []) => worker.postMessage({ number, message, buffers });
    const panel = tavern.connect((message, buffers) => {
      // Python has not seen the early drawing's stamp. Only the first answer to it can be meant.
      if (!live && message.do) waiting.push([{ ...message, stamp: waiting.length && message.stamp ? "early" : undefined }, buffers]);
      else if (message.kind !== "hello") post(message, buffers);
    });

    function show() {
      if (shown) return;
      shown = true;
      el.replaceChildren();
      panel.show(el);
    }

    panels.set(number, {
      greet: () => post({ kind: "hello" }),
      receive(message, buffers) {
        show();
        if (message.kind === "draw" && !live) {
          live = true;
          for (const early of waiting) post(...early);
        }
        // Panels link to notebooks, which here are pages.
        if (message.html) message.html = message.html.replace(/(<a [^>]*href="[^":]*)\.ipynb/g, "$1.html");
        panel.receive(message, buffers);
      },
      showEarly(html, sheets) {
        show();
        panel.receive({ kind: "welcome", sheets });
        panel.receive({ kind: "draw", html });
      },
    });
  }

  // Drawings made when the site was built. They are not shown over kept work, and a deal is shown only once.
  async function showEarly(link) {
    const [seeds, key] = [Object.keys(tavern.start.early), `dragon-tavern/seen:${location.pathname}`];
    const isGame = seeds.length > 1;
    const storage = isGame ? localStorage : sessionStorage;
    if (!seeds.length || Object.keys(link).length || storage.getItem(key)) return undefined;
    storage.setItem(key, "yes");
    const seed = seeds[Math.floor(Math.random() * seeds.length)];
    const { sheets, drawings } = await (await tavern.fetchUnpacked(tavern.start.early[seed])).json();
    panels.forEach((panel, number) => panel.showEarly(drawings[number], sheets));
    return isGame ? Number(seed) : undefined;
  }

  async function fetchPython() {
    const { sizes, needs, bundles } = tavern.start;
    // From a disk, the worker can fetch no library for itself.
    const libraries = [...needs, ...(tavern.zipped ? bundles : [])];
    const total = [...PYTHON, ...libraries].reduce((sum, name) => sum + sizes[`${name}.data`], 0);
    let done = 0;
    const progress = (bytes) => report(tavernSay("Fetching Python: {done} of {size} MB", { done: megabytes((done += bytes)), size: megabytes(total) }), done, total);
    const read = (fetcher) => async (name) => [name, await (await fetcher(`${name}.data`, progress)).arrayBuffer()];
    const files = [...PYTHON.map(read(tavern.fetchUnpacked)), ...libraries.map(read(tavern.fetchFile))];
    return Object.fromEntries(await Promise.all(files));
  }

  async function startWorker() {
    if (!tavern.zipped) return new Worker(`${tavern.assets}worker.js`, { type: "module" });
    const source = await (await tavern.fetchFile("worker.js")).text();
    return new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  }

  async function start() {
    const link = Object.fromEntries([...new URLSearchParams(location.search)].filter(([name]) => !ADDED_BY_OTHER_SITES.test(name)));
    document.body.classList.add("tavern-starting");
    document.querySelectorAll("[data-panel]").forEach(addPanel);
    const seed = await showEarly(link).catch(() => undefined); // they are a courtesy, and storage may be forbidden
    worker = await startWorker();
    const opening = tavern.openGames((file) => worker.postMessage({ file })).catch(() => null);
    const [files, games] = await Promise.all([fetchPython(), opening]);

    worker.onerror = () => tavern.complain(tavernSay("Python did not start. This browser may be too old, or short of memory."));
    worker.onmessage = ({ data }) => {
      if (data.message) panels.get(data.number).receive(JSON.parse(data.message), data.buffers);
      if (data.file) (games?.keep(data.file) ?? Promise.reject()).catch(() => tavern.complain(NOT_KEPT));
      if ("fetching" in data) report(data.fetching && tavernSay("Fetching {name}: {size} MB", { name: data.fetching, size: megabytes(tavern.start.sizes[`${data.fetching}.data`]) }));
      if (data.crash) tavern.complain(tavernSay("This page could not start. Reload to try again. ({cause})", { cause: data.crash }));
      if (data.problem) tavern.complain(data.problem);
      if (!data.ready) return;
      report("");
      document.body.classList.remove("tavern-starting");
      panels.forEach((panel) => panel.greet());
      setTimeout(() => keepOffline().catch(console.warn), QUIET_MS);
    };
    report(tavernSay("Starting Python…"));
    worker.postMessage({ files, games: games?.files ?? [], page: { ...tavern.start, link, seed } }, Object.values(files));
  }

  if (tavern.tooOld) return;
  if (!tavern.start) keepOffline().catch(console.warn);
  else start().catch((error) => tavern.complain(tavernSay("The tavern could not be fetched. Check the connection, and reload. ({cause})", { cause: error.message })));
})();
