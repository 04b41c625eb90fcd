// Starts the bots in a Web Worker. The page takes an empty message as a failure.

import start from "./bots.js";

start().catch(() => postMessage(""));
