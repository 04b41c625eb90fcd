// Two backups hold one of everything that the app stores, but for rooms. Every release must open all of it.

import { readFileSync } from "node:fs";
import { changeLanguage } from "./support/languages";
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

test("the league, the puzzle, game night, serious games and languages open whole", async ({ table, page }) => {
  const isOn = (name: RegExp) => expect(page.getByRole("switch", { name })).toBeChecked();
  await page.goto("/");
  await table.pickFile(readFileSync("tests/data/backup-1-league.json"));
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.reload();
  await expect(page.getByRole("link", { name: "Liga" })).toBeVisible();
  await changeLanguage(page, "en");
  await table.tap("Settings");
  await isOn(/^Dots on corners/);
  await expect(page.locator(".servers textarea")).toHaveValue("wss://relay.example");

  await page.goto("/play/#game=languages");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.goto("/#new");
  await expect(page.getByText(/^The Fog Islands.*3 people/)).toBeVisible();
  await table.tap(page.locator("summary", { hasText: "Options" }));
  for (const name of [/^Harbourmaster/, /^Bank only/]) await isOn(name);
  await page.goto("/play/#game=rated");
  await table.tap("Menu");
  await expect(page.getByRole("dialog")).toContainText("Rated. No hints. No card tracker. 1:00 a turn");
  await page.goto("/#duel");
  await expect(page.getByLabel("Your name")).toHaveValue("Duellist");
  await isOn(/^Clock/);
  await page.goto("/league/#player=åsa");
  await expect(page.getByText("Åsa (15) beat Hard bot (11).")).toBeVisible();
  await page.goto("/puzzle/#date=2026-12-25");
  await expect(page.getByText("Solved on try 2 of 3.")).toBeVisible();
  await page.goto("/table/#dice");
  await expect(page.getByRole("button", { name: /Åsa/ }).first()).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unread")))).toEqual([]);
});
