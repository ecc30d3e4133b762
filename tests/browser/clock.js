// Animation frames come only when a test asks, so that play is the same however busy the machine is.
(() => {
  let now = 0;
  let callback;
  let wake;
  window.requestAnimationFrame = (wanted) => {
    callback = wanted;
    wake?.();
  };
  window.clock = {
    get waiting() {
      return Boolean(callback);
    },
    async tick(milliseconds) {
      if (!callback) {
        await new Promise((resolve, reject) => {
          wake = resolve;
          setTimeout(() => reject(new Error("The game asked for no further frame.")), 30_000);
        });
      }
      const run = callback;
      callback = undefined;
      now += milliseconds;
      run(now);
    },
  };
})();
