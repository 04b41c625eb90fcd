// What is said, and where the focus goes, for someone who cannot see the screen.

import { prefer, sitWithBots } from "./support/bots";
import { KeyboardTable } from "./support/keyboard";
import { midGame, withMoves } from "./support/positions";
import { expect, test } from "./support/table";

test("the menu has the whole board in words", async ({ table, page }) => {
  await table.sitDown(midGame());
  await table.tap("Menu");
  await table.tap("Board in words");
  const sheet = page.getByRole("dialog");
  await expect(sheet).toContainText("Robber: the desert.");
  await expect(sheet).toContainText("Settlement: corner of mountains 10, pasture 2 and hills 6.");
  await expect(sheet.getByRole("listitem").filter({ hasText: /^(Settlement|City|Road):/ })).toHaveCount(19);
  await expect(sheet.getByRole("listitem").filter({ hasText: /harbour:/ })).toHaveCount(9);
});

test("a greyed control is marked as disabled, and still says why", async ({ table }) => {
  await table.sitDown(midGame({ red: { hand: "wood brick" } }));
  await expect(table.button(/^Road:/)).toBeEnabled();
  await expect(table.button(/^City:/)).toBeDisabled();
  await table.tap(/^City:/);
  await expect(table.detail).toContainText("3 more ore");
  await table.sitDown(
    withMoves(midGame({ red: { hand: "ore ".repeat(8).trim() } }, { rolled: false }), "red roll 3 4"),
  );
  await expect(table.main).toBeDisabled();
});

test("only a board that has a menu points to it", async ({ table, page }) => {
  const board = page.locator("svg.board.live");
  await table.sitDown(midGame());
  await expect(board).toHaveAccessibleName(/^Board\. The menu has it in words\. Plus/);
  await page.goto("/design/");
  await expect(board).toHaveAccessibleName(/^Board\. Plus/);
});

test("a bot's move is said once, and its offer with its terms", async ({ table, page }) => {
  await prefer(page, { pace: "slow", mutes_offers: true });
  await sitWithBots(table, midGame());
  await table.tap("End turn");
  await expect(page.getByRole("log")).toContainText("Benedict rolled");
  expect(await table.detail.ariaSnapshot()).not.toContain("rolled");

  const offer = { terms: { give: ["wool"], take: ["ore"] }, answers: { white: "decline", orange: "decline" } };
  const hands = { red: { hand: "ore" }, blue: { hand: "wool" } };
  await sitWithBots(table, midGame(hands, { turn: "blue" }), ["red"], { offer });
  expect(await table.detail.ariaSnapshot()).toContain("You get 1 wool. You give 1 ore.");
});

test("undo says what it took back, and a trade opens at its first card", async ({ table: _, page }) => {
  const table = new KeyboardTable(page);
  await table.sitDown(midGame({ red: { hand: "wood brick" } }));
  await table.play("red road 0,-1:E");
  await table.tap("Undo");
  await expect(table.detail).toContainText("Undone: You built a road on the side between");
  await table.tap("Trade");
  await expect(page.locator(":focus")).toHaveAccessibleName("Get wood: 0");
  await expect(table.button("Give wood: 0")).toHaveAccessibleDescription(/^You have 1 wood/);
  await expect(table.detail, "others may be listening").not.toContainText("wood");
});

test("the focus comes back from a sheet within a sheet, and a discard is counted aloud", async ({ table, page }) => {
  const hand = "wood wood wood wood ore ore ore ore";
  await table.sitDown(withMoves(midGame({ red: { hand } }, { rolled: false }), "red roll 3 4"));
  await table.tap("Menu");
  await table.tap("Board in words");
  await expect(page.getByRole("dialog", { name: "The board in words" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("button:focus")).toHaveCount(1);
  await table.tap(/^Discard ore/);
  await expect(page.locator("[aria-live]", { hasText: "Choose 3 more" })).toHaveCount(1);
});
