// Runs FOLDER/bytecode.py in the Pyodide that ships, so that bytecode and interpreter always match.
// Usage: node compile.js FOLDER

import { loadPyodide } from "pyodide";

// The same bytes on every run, and no column tables: a traceback with no source cannot use them.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", process.argv[2]);
try {
  pyodide.runPython(`
import sys
at_start = list(sys.modules)
import runpy
runpy.run_path("/build/bytecode.py")["main"]("/build", at_start)`);
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified runtime with it.
  console.error(String(error));
  process.exitCode = 1;
}
