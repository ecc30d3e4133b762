// Catches the page's own Pyodide as its script defines itself, so that the product needs no hook.
(() => {
  let create;
  Object.defineProperty(window, "_createPyodideModule", {
    get: () =>
      create &&
      ((settings) => {
        window.pyodideInternals = settings.API;
        return create(settings);
      }),
    set: (original) => {
      create = original;
    },
  });
})();
