// What people have made, chosen or deleted can be had again.

import { readFileSync } from "node:fs";
import { prefer, sitWithBots } from "./support/bots";
import { newRecord } from "./support/engine";
import { playCard, realm } from "./support/knights";
import { finishedGame, midGame, withMoves } from "./support/positions";
import { fillStorage, freeStorage, saveOf, storeAll } from "./support/saves";
import { expect, test } from "./support/table";

const titled = (title) => ({ ...midGame(), title });
const backupOf = (stored) => JSON.stringify({ skerry_backup: 1, stored });
const DAY = 86_400_000;

test("several games are deleted at once, and each can be brought back for a month", async ({ table, page }) => {
  const [titles, over] = [page.locator(".saved b"), finishedGame()];
  await storeAll(page, {
    "game.a": saveOf({ ...over, title: "One" }, 3, true),
    "game.b": saveOf(titled("Two"), 2),
    "game.c": saveOf({ ...over, title: "Three" }, 1, true),
    [`deleted.${Date.now() - 29 * DAY}.game.d`]: saveOf(titled("Last month")),
    [`deleted.${Date.now() - 31 * DAY}.game.e`]: saveOf(titled("Too old")),
  });
  await table.tap("Select");
  await table.tap("Finished");
  await table.tap("Delete 2");
  await expect(titles).toHaveText(["Two"]);
  await page.reload();
  await table.tap(page.getByText("Recently deleted (3)"));
  for (const title of ["Three", "Last month"]) await table.tap(`Bring back ${title}`);
  await expect(titles).toHaveText(["Two", "Three", "Last month"]);
});

test("a game that was won while storage was full is saved once there is room", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { hand: "wheat wheat ore ore ore", cards: ["point"] } }, {}, { target: 4 }));
  await fillStorage(page);
  for (const _ of ["preview", "confirm"]) await table.tapPlace("-2,1:N");
  await expect(table.ask).toHaveText("Ada wins!");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await freeStorage(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(table.ask).toHaveText("Ada wins!");
});

test("a deleted game gives its room to a living one, and only if that helps", async ({ table, page }) => {
  const bin = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("deleted")).length);
  await storeAll(page, { [`deleted.${Date.now()}.game.a`]: saveOf(midGame()) });
  await fillStorage(page);
  await table.pickFile(backupOf({ "game.b": saveOf(finishedGame()) }));
  await expect(page.getByRole("alert")).toContainText("1 save did not come in");
  expect(await bin()).toBe(1);
  await table.pickFile(backupOf({ "game.c": saveOf(midGame()) }));
  await expect(page.locator(".saved li")).toHaveCount(1);
  expect(await bin()).toBe(0);
});

test("a backup that does not fit says what came in, and a second try brings the rest", async ({ table, page }) => {
  const save = saveOf(midGame());
  const backup = backupOf({ "game.a": save, "game.b": save, "game.c": save });
  await page.goto("/");
  await fillStorage(page, Math.round(1.5 * save.length));
  await table.pickFile(backup);
  await expect(page.getByRole("alert")).toContainText("Restored from the backup: 1 save. 2 saves did not come in");
  await expect(page.locator(".saved li")).toHaveCount(1);
  await freeStorage(page);
  await table.pickFile(backup);
  await expect(page.getByText("Restored from the backup: 2 saves. Here already: 1.")).toBeVisible();
  await page.reload();
  await expect(page.locator(".saved li")).toHaveCount(3);
});

test("a restored copy is marked, and a restored theme is applied and kept", async ({ table, page }) => {
  await storeAll(page, { "game.a": saveOf(withMoves(midGame(), "red end"), 2) });
  await table.pickFile(backupOf({ "game.a": saveOf(midGame()), settings: '{"theme":"dark"}' }));
  await expect(page.locator(".saved li")).toHaveText([/^(?!.*Copy)/, /Copy from a backup, at 0 moves/]);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 34, 47)");
  await table.tap("Settings");
  await table.tap("Quick");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("an exported game comes back with its bots", async ({ table, page }) => {
  await sitWithBots(table, midGame(), ["red", "white"]);
  await table.tap("Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), table.tap("Export game")]);
  await table.open(JSON.parse(readFileSync(await download.path(), "utf8")));
  await expect(page.locator("[data-seat]", { has: table.button(/Medium bot/) })).toHaveText([/Benedict/, /Dara/]);
});

test("a hint leaves the terms that are being composed", async ({ table, page }) => {
  await prefer(page, { pace: "instant" });
  await sitWithBots(table, midGame({ red: { hand: "wood wheat wheat ore ore ore" } }));
  await table.tap("Trade");
  await table.tap(/^Give wood/);
  await table.tap("Hint");
  await expect(table.detail).toContainText("Hint: ");
  await expect(table.button("Give wood: 1")).toBeVisible();
});

const hand = { red: { hand: "wood brick ore ore ore ore", cards: ["plenty"] } };
const HALF_DONE = {
  async "a place"(table) {
    await table.sitDown(midGame(hand));
    await table.tapPlace("0,-1:E");
    return "red road 0,-1:E";
  },
  async "a bank trade"(table) {
    await table.sitDown(midGame(hand));
    for (const control of ["Trade", /^Give ore/, /^Get wool/]) await table.tap(control);
    return "red bank 4 ore wool";
  },
  async "a Year of Plenty"(table) {
    await table.sitDown(midGame(hand));
    for (const control of ["1 development card", "Play Year of Plenty", "Take wool", "Take ore"])
      await table.tap(control);
    return "red plenty wool ore";
  },
  async "an Alchemist's dice"(table) {
    await table.sitDown(realm({ red: { cards: ["alchemist"] } }, {}, { rolled: false }));
    await playCard(table, "Alchemist");
    for (const control of ["Red 5", "Yellow 3"]) await table.tap(control);
    return "red play alchemist 5 3";
  },
};

for (const [what, begin] of Object.entries(HALF_DONE)) {
  test(`reloads keep ${what}, and the cover keeps it secret`, async ({ table, page }) => {
    const move = await begin(table);
    for (const _ of [1, 2]) {
      await page.reload();
      await expect(table.ask).toHaveText("Pass to Ada");
      await expect(page.locator(".ghost, .chosen, [aria-label=Cancel], .chip")).toHaveCount(0);
    }
    await table.liftCover();
    await table.tap(move.includes("bank") ? /^Bank/ : table.main);
    expect((await table.record()).moves[0]).toBe(move);
  });
}

test("giving seats to bots shows nobody's hand until they take the device", async ({ table, page }) => {
  await prefer(page, { pace: "instant", mutes_offers: true });
  await table.sitDown(midGame({ blue: { hand: "ore ore" } }));
  await table.tap("Menu");
  for (const name of ["White", "Orange", "Red"].map((seat) => midGame().names[seat.toLowerCase()])) {
    await page.getByLabel(`Who plays ${name}`).selectOption("Easy bot");
    expect(await table.shownHands()).not.toHaveProperty("blue");
  }
  await page.reload();
  await expect(table.ask).toHaveText("Pass to Benedict");
  expect(await table.shownHands()).toEqual({});
  await table.liftCover();
  await page.reload();
  await expect(page.locator("[data-hand=blue]")).toBeVisible();
});

test("a game at the limit of moves says so, takes no more, and opens again", async ({ table, page }) => {
  const start = { turn: "red", rolled: true, players: { red: { hand: { wood: 1 } }, blue: { hand: { ore: 1 } } } };
  const swaps = ["red trade blue wood for ore", "red trade blue ore for wood"];
  await table.sitDown(
    newRecord("--seats 2", { start, moves: Array.from({ length: 100_000 }, (_, at) => swaps[at % 2]) }),
  );
  await table.tap("End turn");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/record/);
  expect((await table.record()).moves).toHaveLength(100_000);
});

test("a target that nobody can reach is warned of", async ({ table, page }) => {
  await table.open(midGame({}, {}, { target: 99 }));
  await expect(page.getByRole("alert")).toHaveText(
    "The target is 99, but nobody can score more than 22 points in this game.",
  );
});

test("a pasted board link opens the designer", async ({ table, page }) => {
  await page.goto("/");
  await table.pickFile("https://elsewhere.example/design/#seed=puffin&layout=variable&seats=4\n");
  await expect(page).toHaveURL(/\/design\/#seed=puffin/);
  await expect(page.locator("[data-hex]")).toHaveCount(19);
});

test("the front page does not replay a save that it has seen, until that changes", async ({ table: _, page }) => {
  const save = saveOf({ ...finishedGame(), title: "Seen" }, 1, true);
  await storeAll(page, { "game.a": save });
  await expect(page.locator(".saved li")).toContainText("won");
  // A replay would stumble over this.
  await storeAll(page, { "game.a": save.replaceAll(" roll ", " llor ") });
  await page.waitForTimeout(300);
  await expect(page.locator(".saved li")).toContainText("won");
  await storeAll(page, { "game.a": save.replaceAll(" roll ", " llor ").replace('"played":1', '"played":2') });
  await expect(page.locator(".saved li")).toContainText("cannot be opened");
});
