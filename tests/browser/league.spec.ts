// People, their results and the league.

import { readFileSync } from "node:fs";
import { regulars, results } from "./support/league";
import { finishedGame, missedWin } from "./support/positions";
import { fillStorage, freeStorage, saveOf, storeAll } from "./support/saves";
import { expect, test } from "./support/table";

const rows = (page) => page.locator(".league-table tbody tr");
const games = (page, name) =>
  page
    .getByRole("row", { name: new RegExp(`^${name} \\d`) })
    .getByRole("cell")
    .first();

test("games that were saved before count once, stay when deleted, and travel in a backup", async ({ table, page }) => {
  const save = saveOf(finishedGame());
  await storeAll(page, {
    "game.a": save,
    "game.a-restored": save,
    [`deleted.${Date.now()}.game.b`]: saveOf(missedWin()),
  });
  await table.tap("Select");
  await table.tap("All");
  await table.tap("Delete 2");
  await table.tap(page.getByRole("link", { name: "League" }));
  await expect(games(page, "Ada")).toHaveText("2");

  await page.goto("/");
  const download = page.waitForEvent("download");
  await table.tap("Back up everything");
  const backup = readFileSync(await (await download).path());
  await page.evaluate(() => localStorage.clear());
  await table.pickFile(backup);
  await expect(page.getByText("New results for the league: 2.")).toBeVisible();
  await table.pickFile(backup);
  await table.tap(page.getByRole("link", { name: "League" }));
  await expect(games(page, "Ada")).toHaveText("2");
});

test("a person's page has their plots, and works out their accuracy", async ({ table, page }) => {
  await table.open(missedWin());
  await page.goto("/league/");
  await table.tap(page.getByRole("link", { name: "Benedict" }));
  await expect(page.getByText(/^As the review marks it: [\d.]+% on average, in 1 game\./)).toBeVisible();
  await expect(page.locator(".trend")).toHaveCount(2);
  await expect(page.locator(".bars li", { hasText: "Playing second" })).toContainText("1 of 1 (100%)");
  await expect(page.locator(".bars li", { hasText: "Ada" })).toContainText("1 ahead, 0 behind");
});

test("people are renamed, merged and removed, each with an undo", async ({ table, page }) => {
  await storeAll(page, results(6));
  await page.goto("/league/#player=ada");
  await table.tap("Rename, merge or remove");
  await page.getByLabel("Name", { exact: true }).fill("chen");
  await table.tap("Rename");
  await expect(page.getByRole("alert")).toContainText("Someone else has that name");
  await page.getByLabel("Name", { exact: true }).fill("<b>Zoë</b> 100%");
  await table.tap("Rename");
  await expect(page.locator("h1")).toHaveText("<b>Zoë</b> 100%");
  await table.tap(page.getByRole("link", { name: "Back" }));
  await table.tap(page.getByRole("link", { name: "<b>Zoë</b> 100%" }));
  await table.tap("Rename, merge or remove");
  await table.tap("Merge into Chen");
  await expect(page.locator("h1")).toHaveText("Chen");
  await table.tap("Undo");
  await expect(page.locator("h1")).toHaveText("<b>Zoë</b> 100%");

  await table.tap("Rename, merge or remove");
  await table.tap("Remove from the league");
  await expect(rows(page)).toHaveCount(3);
  await table.tap("Undo");
  await expect(rows(page)).toHaveCount(4);
});

test("the usual group sits down in a tap each", async ({ table, page }) => {
  await storeAll(page, regulars());
  await table.tap(page.getByRole("link", { name: "Play with friends" }));
  for (const name of ["Ada", "Benedict", "Chen", "Dara"]) await table.tap(name);
  await table.tap("Start game");
  await expect(table.main).toBeVisible();
  expect((await table.record()).names).toEqual({ green: "Ada", blue: "Benedict", orange: "Chen", red: "Dara" });
});

test("a misspelt name can be mended before any game is over, for the next game too", async ({ table, page }) => {
  await page.goto("/#new");
  await page.getByLabel("Player 1's name").fill("Aad");
  await table.tap("Start game");
  await expect(table.main).toBeVisible();
  await page.goto("/league/");
  await table.tap(page.getByRole("link", { name: "Aad" }));
  await table.tap("Rename, merge or remove");
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await table.tap("Rename");
  await page.goto("/#new");
  await expect(page.getByLabel("Player 1's name")).toHaveValue("Ada");
  await page.goto("/#duel");
  await page.getByLabel("Friend's name").fill("ada");
  await expect(table.button("A friend here")).toBeDisabled();
});

test("a newer version's data is left alone, a full storage loses nothing, and a second tab follows", async ({
  table,
  page,
  context,
}) => {
  const newer = { "result.x": '{"format":2}', "person.ada": '{"format":2}' };
  await storeAll(page, { ...newer, "game.a": saveOf(missedWin()), "game.b": saveOf(finishedGame()) });
  await expect.poll(() => page.evaluate(() => localStorage.getItem("skerry.person.ada+"))).toContain("Ada");
  await page.goto("/icon.svg");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (/cache\.|result\.[^x]/.test(key)) localStorage.removeItem(key);
  });
  await fillStorage(page);
  await page.goto("/league/");
  await expect(games(page, "Ada")).toHaveText("2");
  await expect(page.getByRole("alert")).toHaveText([
    /^One result is kept but not counted/,
    /^Not everything here is saved/,
  ]);
  await freeStorage(page);
  await expect(page.getByRole("alert")).toHaveCount(1);

  const other = await context.newPage();
  await other.goto("/league/");
  await page.goto("/league/#player=ada");
  await table.tap("Rename, merge or remove");
  await table.tap("Remove from the league");
  await expect(rows(other)).toHaveCount(3);
  for (const [key, text] of Object.entries(newer))
    expect(await page.evaluate((it) => localStorage.getItem(`skerry.${it}`), key)).toBe(text);
});
