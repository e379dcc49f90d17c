/** The dialogs for grids, which are loaded together on first use. */

import type { Lab } from "../../session/lab";
import type { Site } from "./dialog";
import { ExportDialog } from "./export";
import { GenerateDialog } from "./generate";
import { ImportDialog } from "./import";
import { SavedGridsDialog } from "./saved-grids-dialog";

export function createLibrary(lab: Lab, site: Site) {
  return {
    import: new ImportDialog(lab, site),
    export: new ExportDialog(lab, site),
    generate: new GenerateDialog(lab, site),
    "saved-grids": new SavedGridsDialog(lab, site),
  };
}

export type Library = ReturnType<typeof createLibrary>;
