import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port: number = Number(process.env.PORT ?? 8471);

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell has no window to set up for each test, which halves the time of most.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Much of a test is waiting out the time of a double tap.
  workers: 4,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    serviceWorkers: "block",
    hasTouch: true,
    isMobile: true,
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--allow-loopback-in-peer-connection",
        "--disable-features=WebRtcHideLocalIpsWithMdns",
      ],
    },
  },
  // A plain static host, with no rewrite rules.
  webServer: { command: `npx sirv ${process.env.SITE ?? "dist"} --dev --quiet --host 127.0.0.1 --port ${port}`, port },
});
