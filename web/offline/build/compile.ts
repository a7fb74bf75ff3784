// scripts/site.py runs this to compile the Python files in some folders with the site's own Python.
// Compiling them in the browser would add seconds to every launch.
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
const compile = python.runPython(`
import importlib.util, marshal

def compiled(source, name, optimize):
    code = compile(source.to_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

compiled
`);

function compileFolder(root: string, inner: string, optimize: number): void {
  for (const { name, isDirectory } of [...Deno.readDirSync(`${root}/${inner}`)]) {
    const file = `${root}/${inner}${name}`;
    if (isDirectory) compileFolder(root, `${inner}${name}/`, optimize);
    else if (name.endsWith(".py")) {
      const code = compile(Deno.readFileSync(file), inner + name, optimize);
      Deno.writeFileSync(`${file}c`, code.toJs());
      Deno.removeSync(file);
      code.destroy();
    }
  }
}

const [optimize, ...folders] = Deno.args;
for (const folder of folders) compileFolder(folder, "", Number(optimize));
