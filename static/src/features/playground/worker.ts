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
const OBSERVER = "/observer.zip";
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

/** Adds `solvers.exercises`, which a plain run does without. */
async function loadObserver(): Promise<void> {
  const response = await plainFetch(here("observer.zip"));
  if (!response.ok) throw new Error("no observer");
  const [content, pyodide] = await Promise.all([response.arrayBuffer(), loading]);
  pyodide.FS.writeFile(OBSERVER, new Uint8Array(content));
  pyodide.runPython(`import solvers; solvers.__path__.append("${OBSERVER}/solvers")`);
}

const loading = load();
const observer = new URL(import.meta.url).searchParams.has("observes") ? loadObserver() : null;
let python: { handle(order: string): void } | null = null;

/** The first message is the catalogue of translations. Each later one is an order. */
self.onmessage = async ({ data }: MessageEvent<string>) => {
  try {
    await observer;
    if (python) python.handle(data);
    else python = (await loading).pyimport("solvers.playground.worker").Worker(post, data);
    send({ type: "idle" });
  } catch {
    send({ type: "broken" });
  }
};
