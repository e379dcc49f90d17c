/** Asks before something is lost. */

import { find, setText } from "../../base/dom";

/** Resolves to whether the button named `label` was pressed. Escape and Cancel mean no. */
export function confirm(question: string, consequence: string, label: string): Promise<boolean> {
  const dialog = find<HTMLDialogElement>("#confirm");
  if (dialog.open) return Promise.resolve(false);
  setText(find("h2", dialog), question);
  setText(find("p", dialog), consequence);
  setText(find("[value=yes]", dialog), label);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
