// Starts the app, or says that it could not.

// Following the link would drop the fragment, which names the game or the board.
document.getElementById("retry")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

// Fetched from here, since Safari would fetch a preloaded file twice.
const wasm = fetch(new URL("skerry-app_bg.wasm", import.meta.url));
Promise.all([import("./skerry-app.js"), wasm])
  .then(([app, response]) => app.default({ module_or_path: response }))
  .catch(() => document.getElementById("splash")?.classList.add("failed"));
