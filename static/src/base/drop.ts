/** A file dropped anywhere on the page. */

export function attachDrop(take: (first: File, all: DataTransfer) => void): void {
  const show = (dragging: boolean) => document.body.classList.toggle("dropping", dragging);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    show(true);
  });
  addEventListener("dragleave", () => show(false));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    show(false);
    if (!file || !event.dataTransfer) return;
    event.preventDefault();
    take(file, event.dataTransfer);
  });
}
