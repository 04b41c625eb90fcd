import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzippedKilobytes, Host } from "./support/host";
import { say } from "./support/languages";
import { expect, Table, test } from "./support/table";

test("the way to a first game downloads at most 1,000 KB, gzipped, and leaves the bots for later", async ({
  table,
  page,
}) => {
  const host = new Host();
  try {
    await page.goto(await host.start());
    await table.tap(page.getByRole("link", { name: "Play against bots" }));
    await page.getByLabel("Who starts").selectOption("red");
    await table.tap("Start game");
    await expect(page.locator("[data-target]").first()).toBeVisible();
    expect(host.served.filter((file) => file.endsWith(".wasm"))).toEqual([expect.stringContaining("skerry-app")]);
    expect(gzippedKilobytes(host.served)).toBeLessThanOrEqual(1000);
  } finally {
    host.stop();
  }
});

test.describe("in French, the longest language", () => {
  test.use({ locale: "fr" });
  test("the way to a first game is within the same budget", async ({ table, page }) => {
    const host = new Host();
    try {
      await page.goto(`${await host.start()}#new`);
      await page.locator("select:has([value=red])").selectOption("red");
      await table.tap(say("fr", "ui-start-game"));
      await expect(page.locator("[data-target]").first()).toBeVisible();
      expect(gzippedKilobytes(host.served)).toBeLessThanOrEqual(1000);
    } finally {
      host.stop();
    }
  });
});

test("the whole site is at most 2,500 KB, gzipped", () => {
  const all = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(gzippedKilobytes(all.map((file) => `${file.parentPath}/${file.name}`))).toBeLessThanOrEqual(2500);
});

test("a page that cannot be fetched says so, and opens once it can", async ({ page }) => {
  const [host, table] = [new Host(), new Table(page)];
  host.broken = /split_/;
  try {
    await page.goto(`${await host.start()}design/`);
    await expect(page.locator("h1")).toHaveText("This part did not arrive");
    await table.tap(page.getByRole("link", { name: "Go to the front page" }));
    await table.tap("Learn with a guided game");
    await table.tap(page.getByTitle("Read more"));
    await expect(page.getByRole("dialog")).toContainText("Go online, and try again.");
    await table.tap("Close");
    host.broken = undefined;
    await table.tap(page.getByTitle("Read more"));
    await expect(page.getByRole("link", { name: "All entries" })).toBeVisible();
  } finally {
    host.stop();
  }
});

test("no WASM file names the folders of whoever built it", () => {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".wasm"));
  expect(files.length).toBeGreaterThan(2);
  for (const file of files) {
    const content = readFileSync(`dist/${file}`);
    const folders = [process.cwd(), process.env.CARGO_HOME ?? `${homedir()}/.cargo`];
    expect(
      folders.filter((folder) => content.includes(`${folder}/`)),
      file,
    ).toEqual([]);
  }
});
