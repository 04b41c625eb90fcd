// Starts the app, in the page or in the bots' worker.

import start from "./skerry-app.js";

start();
