import { expect, test } from "./support/table";

test("every choice reaches the record, and is remembered", async ({ table, page }) => {
  await page.goto("/#new");
  await table.tap("2");
  await table.tap("Friends");
  await page.getByLabel("Player 1's name").fill("<i>Zoë</i>");
  await table.tap(/^Player 2's colour/);
  await table.tap("Green");
  await page.getByLabel("Who starts").selectOption("green");
  await table.tap("Beginner");
  await table.tap(page.locator("summary", { hasText: "Options" }));
  await table.tap("Target: more");
  await table.tap("Hand limit: more");
  await table.tap("Deck");
  await table.tap(page.getByRole("switch", { name: /Friendly robber/ }));
  await table.tap(page.getByRole("switch", { name: /Tournament start/ }));
  await page.reload();
  await table.tap("Start game");

  await expect(table.ask).toHaveText("Green, take your first cards");
  await expect(page.locator("[data-seat=red] bdi")).toHaveText("<i>Zoë</i>");
  const record = await table.record();
  expect(record.seats).toEqual(["green", "red"]);
  const options = { production: "deck", friendly_robber: true, tournament_start: true };
  expect(record.rules).toEqual({ preset: "advanced", target: 11, hand_limit: 8, rulings: 2, ...options });
  await page.goBack();
  await expect(page).not.toHaveURL(/new/);
});

test("the board that is shown is the board that is played", async ({ table, page }) => {
  const hexes = () => page.locator("[data-hex]").evaluateAll((all) => all.map((hex) => JSON.stringify(hex.dataset)));
  await page.goto("/#new");
  await expect(page.locator("[data-hex]")).toHaveCount(19);
  const first = await hexes();
  await table.tap("Shuffle the board");
  const second = await hexes();
  expect(second).not.toEqual(first);
  await table.tap("Start game");
  await expect(table.main).toBeVisible();
  expect(await hexes()).toEqual(second);
});

test("a combination that is barred is explained (B69, B70)", async ({ table, page }) => {
  await page.goto("/#new");
  await table.tap(page.locator(".preset", { hasText: "Greater Catan" }));
  await expect(page.locator("[data-hex]")).toHaveCount(37);
  await table.tap("3");
  await expect(page.getByRole("alert")).toHaveText("The Greater Catan maps are for 4 to 6 players.");
  await expect(table.button("Start game")).toBeDisabled();

  await table.tap("6");
  await expect(page.locator("[data-hex]")).toHaveCount(50);
  await table.tap(page.locator(".preset", { hasText: "Simple game" }));
  await table.tap(page.locator("summary", { hasText: "Options" }));
  await expect(page.getByRole("switch", { name: /Greater Catan map.*would end before anyone sailed/ })).toBeDisabled();
  await expect(page.locator("[data-hex]")).toHaveCount(30);
});

test("the front page says that Skerry is unofficial", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator("footer")).toContainText("Skerry is unofficial. CATAN is a trademark of Catan GmbH");
});
