/** Runs a student's code in Pyodide. The server's policy lets it load its own files and no more. */

interface Pyodide {
  FS: { writeFile(path: string, content: Uint8Array): void };
  runPython(code: string): void;
  pyimport(name: string): {
    Worker(post: (text: string) => void, catalogue: string): { handle(order: string): void };
  };
}

const MAX_MEMORY_PAGES = (600 * 1024 * 1024) / 65536;
const PACKAGES = "/packages.zip";
const plainFetch = self.fetch.bind(self);
const here = (name: string) => new URL(name, import.meta.url).href;
const post = self.postMessage.bind(self) as (text: string) => void;
const send = (message: object) => post(JSON.stringify(message));

/** Python then raises MemoryError, before the device runs short. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength / 65536 + pages > MAX_MEMORY_PAGES)
      throw new RangeError("too much memory");
    return grow.call(this, pages);
  };
}

function reportDownloads(): void {
  let bytes = 0;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        send({ type: "loading", bytes });
        stream.enqueue(chunk);
      },
    });
    if (!response.ok) send({ type: "broken" });
    return new Response(response.body?.pipeThrough(counter), response);
  };
}

async function load(): Promise<Pyodide> {
  limitMemory();
  reportDownloads();
  const packages = fetch(here("packages.zip")).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(here("pyodide.mjs"));
  const quiet = () => {};
  const pyodide: Pyodide = await loadPyodide({
    indexURL: here("./"),
    // With a fixed hash seed, a set of strings has the same order in every run.
    env: { PYTHONHASHSEED: "0" },
    stdout: quiet,
    stderr: quiet,
  });
  pyodide.FS.writeFile(PACKAGES, new Uint8Array(await packages));
  pyodide.runPython(`import sys; sys.path.append("${PACKAGES}")`);
  return pyodide;
}

/** Adds an archive that a plain run does without. It has more modules for each of `packages`. */
async function loadPart(name: string, packages: string[]): Promise<void> {
  const response = await plainFetch(here(name));
  if (!response.ok) throw new Error(`no ${name}`);
  const [content, pyodide] = await Promise.all([response.arrayBuffer(), loading]);
  pyodide.FS.writeFile(`/${name}`, new Uint8Array(content));
  for (const each of packages)
    pyodide.runPython(
      `import ${each}; ${each}.__path__.append("/${name}/${each.replace(".", "/")}")`,
    );
}

const loading = load();
const observes = new URL(import.meta.url).searchParams.has("observes");
const observer = observes ? loadPart("observer.zip", ["solvers"]) : null;
let python: { handle(order: string): void } | null = null;
let hasCpp = false;

/** Returns whether the order's language is there. A download that fails is tried at the next. */
async function loadLanguage(order: string): Promise<boolean> {
  if (hasCpp || JSON.parse(order).language !== "cpp") return true;
  hasCpp = await loadPart("cpp.zip", ["solvers", "solvers.playground"]).then(
    () => true,
    () => false,
  );
  return hasCpp;
}

/** The first message is the catalogue of translations. Each later one is an order. */
self.onmessage = async ({ data }: MessageEvent<string>) => {
  try {
    await observer;
    if (!python) python = (await loading).pyimport("solvers.playground.worker").Worker(post, data);
    else if (await loadLanguage(data)) python.handle(data);
    else send({ type: "unloaded" });
    send({ type: "idle" });
  } catch {
    send({ type: "broken" });
  }
};
