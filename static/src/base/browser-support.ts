/** What some features need beyond the oldest browsers that can follow a class. */

import { RefusalError } from "./errors";
import { t } from "./i18n";

const canCompress = (): boolean => typeof CompressionStream !== "undefined";

/** Trace files are gzipped. */
export function requireCompression(): void {
  if (canCompress()) return;
  throw new RefusalError(
    t(
      "This browser is too old to save or open a trace. Use Chrome 103, Firefox 113, Safari 16.4 or newer.",
    ),
  );
}

/** Null if this browser may be able to run a student's program. Only loading the runtime proves it. */
export function whyCodeCannotRun(): string | null {
  // Compression came to Safari in the first version that runs Pyodide.
  if (typeof WebAssembly !== "undefined" && hasModuleWorkers() && canCompress()) return null;
  return t("This browser cannot run your code. Use Chrome 112, Firefox 114, Safari 16.4 or newer.");
}

function hasModuleWorkers(): boolean {
  let isTypeRead = false;
  try {
    new Worker("http://", {
      get type() {
        isTypeRead = true;
        return "module" as const;
      },
    });
  } catch {
    // The address is invalid on purpose: the options are read, and no worker starts.
  }
  return isTypeRead;
}
