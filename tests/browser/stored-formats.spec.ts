// A backup holds one of everything that the app stores. Every release must open all of it.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/table";

test("all that the first release stored opens whole", async ({ table, page }) => {
  const visit = async (link: string | RegExp) => {
    await page.goto("/");
    await table.tap(page.getByRole("link", { name: link }).last());
  };
  await page.goto("/");
  await table.pickFile(readFileSync("tests/data/backup-1.json"));
  await expect(page.getByText("Restored from the backup: 6 saves.")).toBeVisible();

  await visit(/^Finished/);
  await expect(table.ask).toHaveText("Benedict wins!");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await table.tap("Menu");
  await expect(table.button("Quick")).toHaveAttribute("aria-pressed", "true");

  await visit(/^Haggling/);
  await table.tap("Counter");
  await expect(page.locator("[data-rival=white]")).toContainText("declines");
  await expect(page.locator("[data-rival=blue]").getByRole("img", { name: "1 brick and 1 ore" })).toBeVisible();

  await visit(/^Discarding/);
  await table.liftCover();
  await expect(table.main).toHaveText("Choose 3 more");

  await visit(/^Retreating/);
  await expect(table.ask).toHaveText("Benedict, move your knight");

  await visit(/^Blue, White and Orange/);
  await expect(page.getByRole("complementary", { name: "Tip" })).toContainText("Tap a ringed settlement");
  await expect(table.button(/^White,.*Easy bot/)).toBeVisible();

  await visit(/^Play against bots/);
  await expect(page.getByText("You against 4 hard bots")).toBeVisible();

  await visit("Table companion");
  await expect(page.locator(".announcement")).toHaveText("White to play. Red, one wood.");

  const swapped = page.locator("[data-hex='0,-2']");
  await visit("Board designer");
  await expect(swapped).toHaveAttribute("data-terrain", "fields");
  await expect(page.locator("[data-badge=lock]")).toHaveCount(1);
  await table.tap("Shuffle all");
  await table.tap("Saved");
  await table.tap("Friday");
  await expect(swapped).toHaveAttribute("data-terrain", "fields");
  await expect(page.locator("[data-badge=lock]")).toHaveCount(0);
});
