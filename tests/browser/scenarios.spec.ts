import { playByHints, prefer } from "./support/bots";
import { test as inARoom } from "./support/room";
import { byTheFog, landfall } from "./support/scenarios";
import { expect, test } from "./support/table";

const clouds = (page): Promise<string[]> =>
  page.locator(".parting use").evaluateAll((all) => all.map((cloud) => getComputedStyle(cloud).opacity));

test("a scenario is picked by its picture, and played against bots to its end", async ({ table, page }) => {
  test.setTimeout(300_000);
  await prefer(page, { pace: "instant", mutes_offers: true });
  await page.goto("/#new");
  await table.tap(page.locator(".preset", { hasText: "The Fog Islands" }));
  await table.tap(page.locator("summary", { hasText: "Options" }));
  for (let step = 0; step < 6; step++) await table.tap("Target: less");
  await table.tap("Start game");
  await expect(table.main).toBeVisible();
  await playByHints(table);
  const { rules, moves } = await table.record();
  expect(rules).toMatchObject({ target: 6, chart: { map: "fog-islands" } });
  const finds = moves.filter((move) => move.includes(" explore "));
  expect(finds.length).toBeGreaterThan(0);
  await expect(page.locator("[data-fog]")).toHaveCount(12 - finds.length);
});

test("a ship lifts the fog, which is told, saved and not to be undone", async ({ table, page }) => {
  await table.sitDown(byTheFog());
  await table.tap(/^Ship:/);
  await table.tapPlace("0,-2:SE");
  await expect(table.detail).toContainText("It lifts the fog.");
  await table.tap(table.main);
  await expect(page.locator("[data-fog='-1,-1']")).toHaveCount(0);
  const [, , , terrain, number] = (await table.lastMove())?.split(" ") ?? [];
  await expect(page.getByRole("log")).toContainText(`found ${terrain} ${number} in the fog`);
  await expect.poll(() => clouds(page)).toEqual(["0", "0", "0"]);
  await table.tap("Undo");
  await page.reload();
  await expect(page.locator("[data-hex='-1,-1']")).toHaveAttribute("data-number", number);
  await expect(page.locator("[data-fog]")).toHaveCount(11);
});

test("with motion the clouds part, and then are gone", async ({ table, page }) => {
  await table.sitDown(byTheFog());
  await table.tap(/^Ship:/);
  await table.tapPlace("0,-2:SE");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate(() => addEventListener("animationend", (event) => console.log(event.animationName)));
  const parted = page.waitForEvent("console", (message) => message.text() === "part");
  await table.tap(table.main);
  await parted;
  await expect.poll(() => clouds(page)).toEqual(["0", "0", "0"]);
});

test("a bonus is flagged on the board, named in the preview and counted in the score", async ({ table, page }) => {
  await table.sitDown(landfall());
  await expect(page.locator("[data-flag]")).toHaveCount(3);
  await table.tapPlace("0,-1:S");
  await expect(table.detail).toContainText("Bonus +2.");
  await table.tap(table.main);
  await expect(page.locator("[data-flag]")).toHaveCount(2);
  await table.tap(/^Ada, red.*5 points/);
  await expect(
    page
      .getByRole("row", { name: /^Island bonus/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("2");
});

test("a scenario from the gallery is painted, checked, and played from its link", async ({ table, page }) => {
  await page.goto("/design#seed=puffin");
  await table.tap("Scenario");
  await table.tap("Heading for New Shores");
  await table.tapPlace("0,0");
  await expect(page.locator(".design-status")).toContainText("There is nowhere to start");
  await expect(page.locator(".fault").first()).toBeVisible();
  await expect(table.button("Play")).toBeDisabled();
  await table.tap("Undo");
  await table.tap("Island bonus: more");
  await table.tap("Fog");
  await table.tapPlace("0,0");
  await table.tap("Share");
  const link = await page.getByLabel("The board's link").inputValue();
  await page.goto("/");
  await page.goto(link);
  await table.tap("Play");
  await expect(table.main).toBeVisible();
  expect((await table.record()).rules.chart).toMatchObject({ bonus: 3, fog: { hexes: ["0,0"] } });
});

inARoom("a guest lifts the fog, and every screen shows the same land", async ({ party }) => {
  const host = await party.open(byTheFog());
  const red = await party.join(host, "Ada", "Ada");
  await red.play("red ship 0,-2:SE");
  const [, , , terrain] = (await host.lastMove())?.split(" ") ?? [];
  for (const { page } of [host, red]) {
    await expect(page.locator("[data-fog]")).toHaveCount(11);
    await expect(page.locator("[data-hex='-1,-1']")).toHaveAttribute("data-terrain", terrain);
  }
});
