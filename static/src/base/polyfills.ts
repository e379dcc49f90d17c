/** What the oldest browsers lack and a few lines can give. bundle.mjs puts this before every page. */

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

AbortSignal.prototype.throwIfAborted ??= function (this: AbortSignal) {
  if (this.aborted) throw new DOMException("Aborted", "AbortError");
};
