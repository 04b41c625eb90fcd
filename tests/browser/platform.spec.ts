import { readFileSync } from "node:fs";
import { recordSpeech } from "./support/device";
import { midGame, missedWin } from "./support/positions";
import { expect, test } from "./support/table";

test("Back closes a sheet before it leaves the page", async ({ table, page }) => {
  await table.sitDown(midGame());
  await table.tap("Menu");
  await table.tap("How to play");
  await expect(page.locator("dialog")).toHaveCount(2);
  for (const left of [1, 0]) {
    await page.evaluate(() => history.back());
    await expect(page.locator("dialog")).toHaveCount(left);
    await expect(table.ask).toHaveText("Ada, trade and build");
  }
  await page.evaluate(() => history.back());
  await expect(page.locator("h1")).toHaveText("Skerry");
});

test("nothing lies under a notch or a home bar, upright or turned, and a turn keeps the choice", async ({
  table,
  page,
}) => {
  const device = await page.context().newCDPSession(page);
  await table.sitDown(midGame({ red: { hand: "wood brick" } }));
  await table.tapPlace("0,-1:E");
  const ways = [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  ] as const;
  for (const [width, height, insets] of ways) {
    await page.setViewportSize({ width, height });
    await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const covered = ({ top, bottom, left, right }) =>
      [...document.querySelectorAll("button")]
        .filter((button) => {
          const box = button.getBoundingClientRect();
          const isOutside =
            box.top < top || box.left < left || box.right > innerWidth - right || box.bottom > innerHeight - bottom;
          return button.checkVisibility() && isOutside;
        })
        .map((button) => button.ariaLabel ?? button.textContent);
    await expect.poll(() => page.evaluate(covered, insets)).toEqual([]);
    await expect(table.main).toHaveText("Build road");
  }
});

test("the browser's offer to install becomes a button, and a new game asks for lasting storage", async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => Boolean(window.asked.push("persist"));
  });
  await page.goto("/");
  await expect(page.locator("h1")).toBeVisible();
  await expect(table.button("Install")).toHaveCount(0);
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => window.asked.push("install") })),
  );
  await table.tap("Install");
  await table.tap("Learn with a guided game");
  expect(await page.evaluate(() => window.asked)).toEqual(["install", "persist"]);
});

test("bots that cannot be fetched say so, and come on the next try", async ({ table, page, context }) => {
  await context.route("**/bots_bg.wasm", (route) => route.abort(), { times: 1 });
  await table.open(missedWin());
  await table.tap(page.getByRole("link", { name: "Review" }));
  await table.tap("Skill");
  await expect(page.getByText("The bots could not be reached.")).toBeVisible();
  await table.tap("Go on");
  await expect(page.locator("[data-decision]").first()).toBeVisible({ timeout: 60_000 });
});

test("a name stays text in the page, in speech and in a file's name", async ({ table, page }) => {
  const heard = await recordSpeech(page);
  const names = { red: "שלום 李", blue: '<img src=x id="hit">', white: "../".repeat(60), orange: "a\u202eb" };
  await table.sitDown({ ...midGame({}, {}, { preset: "strategy" }), names });
  await table.tap("Menu");
  await table.tap(page.getByRole("switch", { name: "Speak each turn" }));
  const [download] = await Promise.all([page.waitForEvent("download"), table.tap("Export game")]);
  expect(download.suggestedFilename()).toBe("skerry-שלום-李-img-src-x-id-hit-and-ab.json");
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).names).toEqual(names);
  await table.tap("Close");
  await table.tap("End turn");
  await expect(table.ask).toHaveText(`Pass to ${names.blue}`);
  expect((await heard()).at(-1)).toContain(`${names.blue} to play.`);
  await expect(page.locator("img")).toHaveCount(0);
});
