// Runs a page's cells in Pyodide, off the page's thread. runner.py is its other half.

const DATA = "/data";
const GAMES = `${DATA}/autosaves`;
const HOME = "https://pyodide.invalid/"; // Pyodide wants an address, and is given its files by us instead.
const UNPACK = `
import io, lzma, sysconfig, zipfile
lambda packed: zipfile.ZipFile(io.BytesIO(lzma.decompress(packed.to_bytes()))).extractall(sysconfig.get_path("purelib"))`;
const known = new Map();
let FS, page, started;

const importText = (buffer) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(buffer))}`);

async function startPython(files) {
  const answers = { "pyodide.asm.wasm": files["pyodide.asm.wasm"], "python_stdlib.zip": files.stdlib };
  self.fetch = async (address) => new Response(answers[String(address).replace(HOME, "")], { headers: { "Content-Type": "application/wasm" } });
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([importText(files["pyodide.mjs"]), importText(files["pyodide.asm.mjs"])]);
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  return loadPyodide({ indexURL: HOME, packageBaseUrl: HOME, lockFileContents, createPyodideModule, env: { DRAGON_TAVERN_DATA: DATA } });
}

// An import cannot wait for a promise, and a worker may wait for a request.
function fetchBundle(name) {
  postMessage({ fetching: name });
  try {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", `${name}.data`, false);
    request.send();
    return request.status === 200 ? request.response : undefined;
  } catch {
    return undefined;
  } finally {
    if (page) postMessage({ fetching: "" });
  }
}

function putGame({ name, time, content }) {
  if (content) {
    FS.writeFile(`${GAMES}/${name}`, content);
    FS.utime(`${GAMES}/${name}`, time, time);
    known.set(name, FS.stat(`${GAMES}/${name}`));
  } else if (known.delete(name)) FS.unlink(`${GAMES}/${name}`);
}

// Python writes a game to a new file and renames it, so a changed game has a new inode.
function sendChangedGames() {
  const names = FS.readdir(GAMES).filter((name) => name.endsWith(".json"));
  for (const name of names) {
    const state = FS.stat(`${GAMES}/${name}`);
    if (known.get(name)?.ino === state.ino) continue;
    known.set(name, state);
    postMessage({ file: { name, time: Number(state.mtime), content: FS.readFile(`${GAMES}/${name}`) } });
  }
  for (const name of known.keys()) if (!names.includes(name) && known.delete(name)) postMessage({ file: { name } });
}

async function start({ files, games, page: given }) {
  const pyodide = await startPython(files);
  FS = pyodide.FS;
  FS.mkdirTree(GAMES);
  games.forEach(putGame);
  const unpack = pyodide.runPython(UNPACK);
  const install = (name, packed = files[name] ?? fetchBundle(name)) => Boolean(packed) && (unpack(packed), true);
  for (const name of given.needs) install(name);
  const post = (number, message, ...buffers) => postMessage({ number, message, buffers: buffers.map((one) => one.toJs()) });
  const runner = pyodide.pyimport("dragonwidgets.hosts.site.runner");
  page = runner.open_page(JSON.stringify(given), post, install);
  postMessage({ ready: true, problem: page.problem });
}

self.onmessage = async ({ data }) => {
  try {
    if (data.files) await (started = start(data));
    else if (started) await started;
    if (data.file && FS) putGame(data.file);
    if (!data.message) return;
    page.receive(data.number, JSON.stringify(data.message), data.buffers);
    sendChangedGames();
  } catch (error) {
    console.error(error);
    postMessage({ crash: error.message.trim().split("\n").at(-1) });
  }
};
