import { midGame } from "./support/positions";
import { expect, test } from "./support/table";

test("a refusal leads to its entry, and on to another, without leaving the game", async ({ table, page }) => {
  await table.sitDown(midGame());
  const address = page.url();
  await table.tapPlace("1,-2:S");
  await table.tap("Why?");
  const sheet = page.getByRole("dialog");
  await expect(sheet).toHaveAccessibleName("Distance Rule");
  await expect(sheet.locator("figure [data-piece]").first()).toBeVisible();
  await table.tap(sheet.locator(".entry-body a").first());
  await expect(sheet).not.toHaveAccessibleName("Distance Rule");
  await table.tap("Back");
  await expect(sheet).toHaveAccessibleName("Distance Rule");
  await table.tap("Close");
  expect(page.url()).toBe(address);
  await expect(table.main).toHaveText("End turn");
});

test("a card opens its entry", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { cards: ["monopoly"] } }));
  await table.tap("1 development card");
  await table.tap("1 Monopoly: read its rules");
  await expect(page.getByRole("dialog", { name: "Monopoly" })).toBeVisible();
});

test("the index lists titles and other names, is searched as one types, and each entry has a link", async ({
  table: _,
  page,
}) => {
  await page.goto("/almanac");
  const entries = page.locator(".index a");
  for (const name of ["Advanced Game", "Setup, Variable", "Setup Phase", "Tactics", "Offset Rule"]) {
    await expect(entries.filter({ hasText: name }).first()).toBeAttached();
  }
  const count = await entries.count();
  await page.getByRole("searchbox").pressSequentially("port");
  await expect(entries.first()).toContainText("Harbour");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/almanac\/#harbour$/);
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Harbour");
  await page.goto("/almanac/#all");
  await expect(page.getByRole("article")).toHaveCount(count + 2);
});

test("the front page leads a newcomer to the guided game, and anyone else back to their own", async ({
  table,
  page,
}) => {
  await page.goto("/");
  await expect(page.locator(".primary")).toHaveText(["Learn with a guided game"]);
  await table.open(midGame());
  await page.goto("/");
  await expect(page.locator(".primary")).toHaveText([/^Continue/]);
});

test("the guided game gives a tip at a time, keeps its place, and can be dismissed", async ({ table, page }) => {
  const tip = page.getByRole("complementary", { name: "Tip" });
  await page.goto("/");
  await table.tap("Learn with a guided game");
  await expect(tip).toContainText("the first to 7 points wins");
  await table.tap("Next tip");
  await expect(tip).toContainText("Tap a ringed settlement");
  await table.play("blue harvest -2,2:N");
  await expect(table.main).toHaveText("Roll the dice");
  await page.reload();
  await expect(tip).toContainText("A turn begins with the dice");
  await table.tap("No more tips");
  await page.reload();
  await expect(table.main).toHaveText("Roll the dice");
  await expect(tip).toHaveCount(0);
  await table.tap("Menu");
  await table.tap(page.getByRole("switch", { name: "Tips" }));
  await table.tap("Close");
  await expect(tip).toContainText("A turn begins with the dice");
});

test("How to play names this game's target, and no other", async ({ table, page }) => {
  await table.open(midGame({}, {}, { target: 12 }));
  await table.tap("Menu");
  await table.tap("How to play");
  const sheet = page.getByRole("dialog", { name: "Short Rules" });
  await expect(sheet).toContainText("This game is played to 12 points.");
  await expect(sheet).not.toContainText(/(7|10) points/);
});

test("a phrase finds its entry, and either Back returns to one's place in the index", async ({ table, page }) => {
  await page.goto("/almanac/");
  await page.getByRole("searchbox").fill("the robber");
  await expect(page.locator(".index b").first()).toHaveText("Robber");
  await page.getByRole("searchbox").fill("");
  const link = page.locator(".index a[href$='#robber']");
  for (const back of [() => page.goBack(), () => table.tap(page.getByRole("link", { name: "Back to the index" }))]) {
    await link.scrollIntoViewIfNeeded();
    const place = await link.boundingBox();
    await table.tap(link);
    await expect(page.getByRole("heading", { level: 2 })).toHaveText("Robber");
    await back();
    await expect(link).toBeFocused();
    await expect.poll(() => link.boundingBox()).toEqual(place);
  }
});
