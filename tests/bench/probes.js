// Stopwatches that run inside the page.
const MAX_WAIT_MS = 120_000;
const hook = (name) => document.querySelector(`[data-testid="${name}"]`);
const frame = () => new Promise(requestAnimationFrame);

window.probes = {
  /** Milliseconds from a press until a panel, drawn in the same frame as the board, has the text. */
  untilShown(control, name, text) {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`The page never showed ${text}`)), MAX_WAIT_MS);
      const began = performance.now();
      new MutationObserver((_, observer) => {
        if (!hook(name).textContent.includes(text)) return;
        observer.disconnect();
        resolve(performance.now() - began);
      }).observe(hook(name), { childList: true, characterData: true, subtree: true });
      document.querySelector(`[data-control="${control}"]`).click();
    });
  },

  /** The code page's Run, then End: milliseconds to the last step, and the longest frame. */
  async runToEnd() {
    let [last, longest, isOver] = [await frame(), 0, false];
    const watch = (now) => {
      [last, longest] = [now, Math.max(longest, now - last)];
      if (!isOver) requestAnimationFrame(watch);
    };
    requestAnimationFrame(watch);
    document.querySelector('[data-control="restart"]').click();
    await frame();
    await frame();
    const began = performance.now();
    document.querySelector("[data-runs]").click();
    await this.untilShown("end", "narration", "has ended");
    const taken = performance.now() - began;
    await frame();
    isOver = true;
    return { taken, longest };
  },

  /** Milliseconds from an exercise's Check until its verdict is drawn. */
  untilVerdict() {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("The page gave no verdict")), MAX_WAIT_MS);
      const began = performance.now();
      new MutationObserver((_, observer) => {
        if (!hook("verdict").textContent) return;
        observer.disconnect();
        resolve(performance.now() - began);
      }).observe(hook("verdict"), { childList: true });
      document.querySelector("[data-checks-answer]").click();
    });
  },

  /** Milliseconds from Run, or from sending a line, until the program asks with that text. */
  async untilPrompt(text, line) {
    const box = document.querySelector("form.prompt input");
    await frame();
    const began = performance.now();
    if (line === undefined) document.querySelector("[data-runs]").click();
    else {
      box.value = line;
      box.form.requestSubmit();
    }
    do {
      if (performance.now() - began > MAX_WAIT_MS) throw new Error(`It never asked ${text}`);
      document.querySelector('[data-control="end"]').click();
      await frame();
    } while (box.form.hidden || !hook("output").textContent.includes(text));
    return performance.now() - began;
  },

  async framesASecond(milliseconds) {
    const began = await frame();
    let frames = 1;
    while ((await frame()) - began < milliseconds) frames++;
    return (1000 * frames) / (performance.now() - began);
  },

  /** For each action: the milliseconds until it is painted, and those less the wait for a frame. */
  async painted(actions) {
    const afterPaint = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    const times = [];
    for (const act of actions) {
      // Registered first, so it runs just before the page's own drawing.
      const drawing = new Promise((resolve) =>
        requestAnimationFrame(() => resolve(performance.now())),
      );
      const began = performance.now();
      act();
      const acted = performance.now();
      const drawn = await drawing;
      await afterPaint();
      const ended = performance.now();
      times.push([ended - began, acted - began + ended - drawn]);
    }
    return times;
  },

  seeks(steps) {
    const slider = hook("timeline").querySelector("input");
    const seekTo = (step) => () => {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
    };
    return this.painted(steps.map(seekTo));
  },

  presses(control, count) {
    const button = document.querySelector(`[data-control="${control}"]`);
    return this.painted(Array(count).fill(() => button.click()));
  },

  async roundTrip() {
    const socket = new WebSocket(`ws://${location.host}/socket.io/?EIO=4&transport=websocket`);
    const next = () => new Promise((resolve) => socket.addEventListener("message", resolve));
    await next();
    socket.send("40");
    await next();
    const began = performance.now();
    for (let trip = 0; trip < 20; trip++) {
      socket.send('420["stop",{"run":1}]');
      await next();
    }
    socket.close();
    return (performance.now() - began) / 20;
  },
};
