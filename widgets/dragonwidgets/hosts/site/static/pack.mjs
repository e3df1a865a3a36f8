// node pack.mjs PYODIDE SCRIPT TREE OUT: runs a Python script in Pyodide, with two folders as /tree and /out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, script, tree, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: home, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/tree", tree);
pyodide.mountNodeFS("/out", out);
pyodide.runPython(readFileSync(script, "utf8"));
