// What differs from one host or browser to the next. Other browsers' ways are stood in for.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { prefer, sitWithBots } from "./support/bots";
import { newRecord } from "./support/engine";
import { Host } from "./support/host";
import { midGame, missedWin } from "./support/positions";
import { expect, Table, test } from "./support/table";

test("GitHub Pages serves every file, and Safari is asked for the WASM once", () => {
  expect(existsSync("dist/.nojekyll")).toBe(true);
  expect(readFileSync("dist/service-worker.js", "utf8")).not.toContain(".nojekyll");
  expect(readFileSync("dist/index.html", "utf8")).not.toContain('rel="preload"');
});

test("the styles use nothing that iOS 16.4 would drop", () => {
  for (const file of readdirSync("style")) {
    const css = readFileSync(`style/${file}`, "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
    expect(css, file).not.toMatch(/light-dark\(|&|@starting-style|@scope|\(from |::backdrop \{[^}]*var\(/);
    expect(css.match(/ user-select/g)?.length, file).toBe(css.match(/-webkit-user-select/g)?.length);
  }
});

for (const file of ["**/*_bg.wasm", "**/skerry-app.js", "**/boot.js"]) {
  test(`a start without ${file} says so, and can be tried again`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto("/almanac/#harbour");
    await expect(page.getByRole("link", { name: "Try again" })).toBeVisible({ timeout: 20_000 });
    await expect(page.getByText(file.endsWith("boot.js") ? "taking a long time" : "could not start")).toBeVisible();
    await page.unroute(file);
    await page.getByRole("link", { name: "Try again" }).tap();
    await expect(page.locator("h1")).toHaveText("Almanac");
  });
}

test("on a host that does not redirect, every address that the app goes to can be reloaded", async ({
  table,
  page,
}) => {
  const host = Object.assign(new Host(), { redirects: false });
  try {
    const address = await host.start();
    await page.goto(address);
    await table.pickFile(JSON.stringify(missedWin()));
    for (const [link, route] of [
      ["Front page", ""],
      [/^Play against bots/, "#new"],
      ["Back to the front page", ""],
      ["Almanac", "almanac/"],
    ]) {
      await table.tap(page.getByRole("link", { name: link, exact: true }));
      await expect(page).toHaveURL(address + route);
      expect((await page.reload()).status()).toBe(200);
    }
  } finally {
    host.stop();
  }
});

for (const path of ["/", "/games/skerry/", "/my%20games/sk%C3%A4r/"]) {
  test(`at ${path}, a route opens with or without its slash or index.html, and links load no page`, async ({
    table,
    page,
  }) => {
    const host = Object.assign(new Host(), { path });
    try {
      const address = await host.start();
      const headings = {
        play: "No game here",
        design: "Board designer",
        table: "Table companion",
        review: "Nothing to review",
        almanac: "Almanac",
      };
      for (const [route, heading] of Object.entries(headings)) {
        for (const ending of ["", "/", "/index.html"]) {
          await page.goto(address + route + ending);
          await expect(page.locator("h1")).toHaveText(heading);
        }
      }
      await page.goto(`${address}index.html#new`);
      await expect(page.locator("h1")).toHaveText("New game");
      await page.evaluate("window.isSamePage = true");
      await table.tap(page.getByRole("link", { name: "Back to the front page" }));
      await table.tap(page.getByRole("link", { name: "Board designer" }));
      await expect.poll(() => page.url()).toContain(`${address}design/#`);
      expect(await page.evaluate("window.isSamePage")).toBe(true);
    } finally {
      host.stop();
    }
  });
}

test("of two windows on one game, the one used last moves the bots", async ({ table, page, context }) => {
  await context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.questions = 0;
    Worker.prototype.postMessage = function (message) {
      window.questions++;
      post.call(this, message);
    };
  });
  await prefer(page, { pace: "quick" });
  await sitWithBots(table, newRecord("--seats 4"), []);
  const other = await context.newPage();
  await other.goto(page.url());
  const askers = async (pages) => {
    const wait = async (count) => {
      const before = (await table.record()).moves.length;
      await expect.poll(async () => (await table.record()).moves.length).toBeGreaterThan(before + count);
    };
    await wait(1);
    for (const each of pages) await each.evaluate("questions = 0");
    await wait(2);
    return Promise.all(pages.map((each) => each.evaluate("questions > 0")));
  };
  await expect(new Table(other).main).toBeVisible();
  expect(await askers([page, other])).toEqual([false, true]);
  await table.tap("Zoom in");
  expect(await askers([page, other])).toEqual([true, false]);
  await page.goto("/");
  await expect.poll(() => other.evaluate("questions")).toBeGreaterThan(0);
});

test("sounds do not pile up while the audio sleeps", async ({ table, page }) => {
  await page.addInitScript(() => {
    const wakers = [];
    Object.assign(window, { notes: 0, audio: "suspended", wakers });
    Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audio });
    AudioContext.prototype.resume = () => new Promise((wake) => wakers.push(wake));
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await table.sitDown(midGame({ red: { hand: "wood wood brick brick" } }));
  for (const side of ["0,-1:E", "0,-1:SE"]) await table.play(`red road ${side}`);
  await page.waitForTimeout(600);
  await page.evaluate(`audio = "running"; wakers.forEach((wake) => wake())`);
  await table.settle();
  expect(await page.evaluate("notes")).toBe(0);
  await table.play("red end");
  await expect.poll(() => page.evaluate("notes")).toBe(2);
});

test("where files can be shared, an export can be sent, and what is sent can be imported", async ({ table, page }) => {
  await page.addInitScript(() => {
    const share = async ({ files: [file] }) => Object.assign(window, { sent: [file.name, await file.text()] });
    Object.assign(navigator, { share, canShare: ({ files }) => files[0].type === "text/plain" });
  });
  await table.open({ ...midGame(), title: "Friday" });
  await table.tap("Menu");
  await table.tap("Export game: send the file");
  const [name, text] = await (await page.waitForFunction(() => (window as { sent?: string[] }).sent)).jsonValue();
  expect(name).toBe("skerry-Friday.json.txt");
  await page.goto("/");
  await expect(table.button("Back up everything: send the file")).toBeVisible();
  await table.pickFile(text, name);
  await expect(page.locator("h1")).toHaveText("Friday");
});

test.describe("Safari on a Mac", () => {
  test.use({ hasTouch: false, isMobile: false });

  test("is told of its seven days, and of the Dock", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("footer")).toBeVisible();
    await expect(page.getByText("seven days")).toHaveCount(0);
    await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
    await page.reload();
    await expect(page.getByText("seven days")).toBeVisible();
    await expect(page.getByText("Add to Dock")).toBeVisible();
    await expect(page.getByText("Home Screen")).toHaveCount(0);
  });
});

test.describe("Firefox", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" });

  test("is asked for lasting storage only on a press, with the reason", async ({ table, page }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => Boolean(++window.asked);
    });
    await table.open(midGame());
    await table.tap("Menu");
    await table.tap(page.getByRole("link", { name: "Front page" }));
    await expect(page.getByText("Firefox may erase saved games")).toBeVisible();
    expect(await page.evaluate("asked")).toBe(0);
    await table.tap("Keep them");
    await expect(table.button("Keep them")).toHaveCount(0);
    expect(await page.evaluate("asked")).toBe(1);
  });
});
