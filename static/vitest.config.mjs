import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  // The tests live outside this folder, where node_modules cannot be found by walking up.
  resolve: { alias: { "fast-check": here("node_modules/fast-check"), "@": here("src") } },
  test: {
    dir: here("../tests/static"),
    globalSetup: here("../tests/static/setup.ts"),
    setupFiles: here("../tests/static/unpacking.ts"),
    testTimeout: 60_000,
  },
};
