import { test as base, expect } from "@playwright/test";
import { playByHints, prefer } from "./support/bots";
import { Host } from "./support/host";
import { midGame } from "./support/positions";
import { fillStorage, freeStorage } from "./support/saves";
import { Table } from "./support/table";

const test = base.extend({
  serviceWorkers: "allow",
  site: async ({ page }, use) => {
    const host = new Host();
    const [address, table] = [await host.start(), new Table(page)];
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await table.pickFile(JSON.stringify(midGame()));
    await expect(table.main).toBeVisible();
    await use({ host, address, table });
    host.stop();
  },
});

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");

test("under a sub-path, after one visit every page works with no network (P03)", async ({ site, page }) => {
  const { host, address, table } = site;
  expect(page.url()).toContain(`${address}play/#game=`);
  expect(host.asked.filter((path) => !path.startsWith("/games/skerry/"))).toEqual([]);
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], address, address]);

  host.broken = /./;
  await page.reload();
  await table.play("red end");
  const pages = {
    "": "Skerry",
    "design/#seed=a": "Board designer",
    almanac: "Almanac",
    "table/": "Table companion",
    "review/": "Review",
    "play/": /Ada/,
  };
  for (const [route, heading] of Object.entries(pages)) {
    await page.goto(address + route);
    await expect(page.locator("h1")).toHaveText(heading);
  }
  await expect(table.ask).toHaveText("Pass to Benedict");
});

test("one person plays three bots to the end, offline", async ({ site, page }) => {
  test.setTimeout(300_000);
  const { host, address, table } = site;
  host.broken = /./;
  await page.context().setOffline(true);
  await page.evaluate(() => localStorage.clear());
  await prefer(page, { pace: "instant" });
  await page.goto(`${address}#new`);
  await table.tap("4");
  await page.getByLabel("Who is player 2").selectOption("Easy bot");
  await page.getByLabel("Who is player 4").selectOption("Hard bot");
  await table.tap(page.locator("summary", { hasText: "Options" }));
  for (let less = 0; less < 4; less++) await table.tap("Target: less");
  await table.tap("Start game");
  expect((await playByHints(table)).length).toBeGreaterThan(10);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(table.ask).toContainText("wins!");
  expect((await table.position()).winner).not.toBeNull();
});

test("a new build is offered once it is whole, keeps the game, and then works offline (P01, P02)", async ({
  site,
  page,
}, info) => {
  const { host, table } = site;
  const first = await buildOf(page);
  await page.evaluate(() => caches.open("another app"));
  host.deployAnotherBuild(info.outputPath("build"));

  host.broken = /\.wasm$/;
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && worker.state !== "redundant")
      await new Promise((changed) => worker.addEventListener("statechange", changed));
  });
  await page.reload();
  await table.play("red end");
  await table.tap("Menu");
  await expect(table.button("Update")).toHaveCount(0);

  host.broken = undefined;
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(table.button("Update")).toBeVisible({ timeout: 3000 });
  }).toPass();
  expect(await buildOf(page)).toBe(first);
  host.broken = /./;
  await Promise.all([page.waitForEvent("load"), table.tap("Update")]);
  await expect(table.ask).toHaveText("Pass to Benedict");
  expect(await buildOf(page)).not.toBe(first);
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual(["another app", expect.stringContaining(await buildOf(page))]);
});

async function offerUpdate({ host, table }, folder) {
  host.deployAnotherBuild(folder);
  await expect(async () => {
    await table.page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(table.page.getByText("A new version")).toBeVisible({ timeout: 3000 });
  }).toPass();
}

test("an update in one tab leaves another tab the files of its own build", async ({ site, page, context }, info) => {
  const other = new Table(await context.newPage());
  await other.page.goto(site.address);
  await site.table.tap("Menu");
  await offerUpdate(site, info.outputPath("build"));
  await Promise.all([page.waitForEvent("load"), site.table.tap("Update")]);
  await expect(site.table.main).toBeVisible();
  site.host.broken = /./;
  await other.pickFile(JSON.stringify(midGame({ red: { hand: "wheat wheat ore ore ore" } })));
  await expect(other.main).toBeVisible();
  await other.liftCover();
  await other.tap("Hint");
  await expect(other.detail).toHaveText(/^Hint: Build city\./);
  expect(await buildOf(other.page)).not.toBe(await buildOf(page));
});

test("an update waits for a game that is only in memory, on the front page too", async ({ site, page }, info) => {
  const { table } = site;
  await table.liftCover();
  await fillStorage(page);
  await table.tap("End turn");
  await table.tap("Menu");
  await table.tap(page.getByRole("link", { name: "Front page" }));
  await offerUpdate(site, info.outputPath("build"));
  await expect(table.button("Update")).toHaveCount(0);
  await freeStorage(page);
  await Promise.all([page.waitForEvent("load"), table.tap("Update")]);
  await expect(page.locator(".saved li")).toContainText("Benedict to play");
});

test("the page's policy keeps every request at the site's origin", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveAttribute(
    "content",
    /^default-src 'self';/,
  );
  const blocked = await page.evaluate(async () => {
    const violation = new Promise((report) =>
      addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective)),
    );
    // The test's own server, by its other name.
    fetch(`http://localhost:${location.port}/`).catch(() => {});
    return violation;
  });
  expect(blocked).toBe("connect-src");
});
