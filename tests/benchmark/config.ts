import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 60_000 },
  reporter: "line",
  use: { ...base.use, viewport: { width: 390, height: 844 }, contextOptions: {} },
  webServer: [base.webServer ?? []].flat().map((server) => ({ ...server, cwd: "../.." })),
});
