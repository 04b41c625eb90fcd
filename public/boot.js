// Starts the app, in the page or in the bots' worker.

/** @returns {void} */
function reportFailure() {
  // The page takes an empty message from its worker as a failure.
  if (typeof document === "undefined") postMessage("");
  else document.getElementById("splash")?.classList.add("failed");
}

if (typeof document !== "undefined") {
  // Following the link would drop the fragment, which names the game or the board.
  document.getElementById("retry")?.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}

// Fetched from here, since Safari would fetch a preloaded file twice.
const wasm = fetch(new URL("skerry-app_bg.wasm", import.meta.url));
Promise.all([import("./skerry-app.js"), wasm])
  .then(([app, response]) => app.default({ module_or_path: response }))
  .catch(reportFailure);
