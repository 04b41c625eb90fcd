import { DoubleTapTable } from "./support/double-tap";
import { KeyboardTable } from "./support/keyboard";
import { expect, test } from "./support/table";
import { playToTheWin } from "./support/whole-game";

test.setTimeout(1_200_000);

test("an advanced game, from the set-up to the win and a rematch", async ({ table, page }) => {
  await page.goto("/");
  await table.tap(page.getByRole("link", { name: "Play with friends" }));
  await table.tap("Start game");
  await expect(table.ask).toContainText("place a settlement");

  const met = await playToTheWin(table, true);
  expect([...met]).toEqual(
    expect.arrayContaining(["counter-offer", "discard", "reload", "robber", "bank", "buy", "knight", "city"]),
  );

  const played = await table.record();
  await table.tap("Rematch");
  await expect(table.ask).toContainText("place a settlement");
  const rematch = await table.record();
  expect(rematch).toMatchObject({ board: played.board, seats: [...played.seats.slice(1), played.seats[0]], moves: [] });
  expect(rematch.seed).not.toBe(played.seed);
});

test("a simple game on the beginner board, double-tapped from the first harvest to the win", async ({
  table: _,
  page,
}) => {
  const table = new DoubleTapTable(page);
  await page.goto("/#new");
  await table.tap(page.getByText("Simple game", { exact: false }).first());
  await table.tap("Friends");
  await table.tap("Beginner");
  await table.tap("Start game");
  await expect(table.ask).toContainText("take your first cards");
  await expect(table.button(/development card/i)).toHaveCount(0);

  const met = await playToTheWin(table, false);
  expect([...met]).toEqual(
    expect.arrayContaining(["harvest", "counter-offer", "discard", "reload", "robber", "settle"]),
  );
  expect((await table.record()).rules).toEqual({ preset: "simple", target: 7, rulings: 2 });
});

test("a game by keyboard alone, from the front page to the win", async ({ table: _, page }) => {
  const table = new KeyboardTable(page);
  await page.goto("/");
  await table.tap(page.getByRole("link", { name: "Play against bots" }));
  for (const control of [
    "2",
    "Friends",
    page.locator("summary", { hasText: "Options" }),
    ...Array(5).fill("Target: less"),
    "Start game",
  ]) {
    await table.tap(control);
  }
  await expect(table.ask).toContainText("place a settlement");
  const met = await playToTheWin(table, true);
  expect([...met]).toEqual(
    expect.arrayContaining(["settle", "road", "roll", "counter-offer", "robber", "bank", "buy", "knight"]),
  );
});
