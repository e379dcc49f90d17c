/** Node 20 throws, where nothing can catch it, if its DecompressionStream is cancelled in the same
 * turn as a read. Browsers do not, so the wait for the next turn is here and not in the page. */

globalThis.DecompressionStream = class extends DecompressionStream {
  get readable() {
    const reader = super.readable.getReader();
    return new ReadableStream({
      async pull(stream) {
        const { done, value } = await reader.read();
        if (done) stream.close();
        else stream.enqueue(value);
      },
      async cancel(reason) {
        await new Promise(setImmediate);
        await reader.cancel(reason);
      },
    });
  }
};
