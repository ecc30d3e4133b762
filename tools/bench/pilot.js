// Runs before the page's own scripts. It plays the game with key events, and times its animation frames.
(() => {
  // Catch the page's Pyodide as its script defines itself, so that the game needs no hook.
  let create;
  let internals;
  Object.defineProperty(window, "_createPyodideModule", {
    get: () =>
      create &&
      ((settings) => {
        internals = settings.API;
        return create(settings);
      }),
    set: (original) => {
      create = original;
    },
  });

  // The game's clock moves as the beats say, so that a late frame cannot spoil a run.
  const onDisplay = requestAnimationFrame.bind(window);
  let clock = 0;
  let asked = Promise.withResolvers();
  let released = false;
  window.requestAnimationFrame = (frame) => (released ? onDisplay(frame) : asked.resolve(frame));

  function send(kind, what) {
    const [x, y] = what.split(",").map(Number);
    const stage = document.getElementById("stage");
    if (kind === "wheel") stage.dispatchEvent(new WheelEvent(kind, { deltaX: x, deltaY: y }));
    else if (kind.startsWith("pointer"))
      stage.dispatchEvent(new PointerEvent(kind.replace("_", ""), { pointerType: "mouse", clientX: x, clientY: y }));
    else dispatchEvent(new KeyboardEvent(`key${kind}`, { code: what, key: what }));
  }

  function run(frame, [seconds, keys]) {
    asked = Promise.withResolvers();
    clock += 1000 * seconds;
    const start = performance.now();
    for (const [kind, what] of keys) send(kind, what);
    frame(clock);
    return [start, performance.now() - start];
  }

  window.pilot = {
    python: (code) => internals.public_api.runPython(code),

    async until(code) {
      while (!pilot.python(code)) await new Promise((resolve) => setTimeout(resolve, 50));
    },

    /** A beat to each of the display's frames. Gives when each began and what its script took, in ms. */
    async play(beats) {
      const times = [];
      for (const beat of beats) {
        const frame = await asked.promise;
        times.push(await new Promise((resolve) => onDisplay(() => resolve(run(frame, beat)))));
      }
      return times;
    },

    /** Waits for no display. */
    async hurry(beats) {
      for (const beat of beats) {
        run(await asked.promise, beat);
        await scheduler.postTask(() => {});
      }
    },

    /** The step and the picture, as each frame's callback left them. */
    async film(beats) {
      const shots = [];
      for (const beat of beats) {
        run(await asked.promise, beat);
        shots.push([rainhop.state().step, document.getElementById("view").toDataURL()]);
      }
      return shots;
    },

    /** Hands the game back to the real clock. */
    async release() {
      released = true;
      onDisplay(await asked.promise);
    },
  };
})();
