import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";
import { playedGames } from "../browser/support/engine";
import { gzippedKilobytes, Host } from "../browser/support/host";
import { report, slowDown, stopwatch, store, UnhurriedTable, usableAfter } from "./measures";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 9_000_000 / 8, uploadThroughput: 1_500_000 / 8 };

test("sizes", async ({ page }) => {
  const host = new Host();
  await page.goto(await host.start());
  await page.getByText("Play against bots").tap();
  await page.getByLabel("Who starts").selectOption("red");
  await page.getByText("Start game").tap();
  await page.locator("[data-target]").first().waitFor();
  console.log(`before the first game can start: ${gzippedKilobytes(host.served)} KB`);
  await page.getByRole("button", { name: "Hint" }).tap();
  await page.getByText("Hint: ").waitFor();
  console.log(`with the bots: ${gzippedKilobytes(host.served)} KB`);
  const all = readdirSync("dist", { recursive: true, encoding: "utf8" }).map((name) => join("dist", name));
  console.log(`the whole site: ${gzippedKilobytes(all.filter((file) => statSync(file).isFile()))} KB`);
  host.stop();
});

test("visits", async ({ browser }) => {
  const host = new Host();
  host.compresses = true;
  const address = await host.start();
  const games = playedGames("--games 10 --bots easy,easy,easy,easy");
  // The newest is unfinished, as it is for someone who comes back to play on.
  games[9].moves.splice(games[9].moves.length / 2);
  const [firstShell, first, laterShell, later]: number[][] = [[], [], [], []];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({ serviceWorkers: "allow" });
    await context.addInitScript(stopwatch);
    for (const [shell, times] of [
      [firstShell, first],
      [laterShell, later],
    ]) {
      const page = await context.newPage();
      const device = await slowDown(page);
      await device.send("Network.enable");
      await device.send("Network.emulateNetworkConditions", NETWORK);
      await page.goto(address);
      times.push(await usableAfter(page));
      shell.push(await page.evaluate(() => performance.getEntriesByName("first-paint")[0].startTime));
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      for (const [index, game] of games.entries()) await store(page, `${index}`, game);
      await page.close();
    }
    await context.close();
  }
  report("first visit, to the styled shell", firstShell);
  report("first visit, to usable", first);
  report("later visit, to the styled shell", laterShell);
  report("later visit, with ten saved games", later);
  host.stop();
});

test("the front page with 300 saves", async ({ page }) => {
  await page.addInitScript(stopwatch);
  await page.goto("/");
  const games = playedGames("--games 10 --bots easy,easy,easy,easy");
  for (let index = 0; index < 300; index++) await store(page, `${index}`, games[index % games.length]);
  await page.reload();
  await expect(page.locator(".saved .stat")).toHaveCount(1200);
  await slowDown(page);
  const [table, lists, deletions] = [new UnhurriedTable(page), [] as number[], [] as number[]];
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    lists.push(await usableAfter(page));
    await table.tap(page.getByRole("button", { name: /^Rename, export or delete/ }).first());
    await table.tap("Delete");
    deletions.push(await page.evaluate<number>("times.taps.at(-1)"));
  }
  report("the front page with 300 saves", lists);
  report("deleting one of them", deletions);
});
