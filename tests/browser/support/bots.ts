// Games with bots in them.

import type { Page } from "@playwright/test";
import type { GameRecord } from "./engine";
import { expect, type Table } from "./table";

/** Sets preferences before the app first starts. */
export async function prefer(page: Page, settings: Record<string, unknown>): Promise<void> {
  await page.addInitScript((text) => {
    if (!localStorage.getItem("skerry.settings")) localStorage.setItem("skerry.settings", text);
  }, JSON.stringify(settings));
}

/** Opens a saved game in which every seat but those of `people` is a bot's. */
export async function sitWithBots(table: Table, record: GameRecord, people = ["red"], aside = {}): Promise<void> {
  const bots = record.seats.filter((seat) => !people.includes(seat)).map((seat) => [seat, "medium"]);
  const save = JSON.stringify({ format: 1, played: 1, table: { bots, ...aside }, record });
  await table.page.goto("/");
  await table.page.evaluate((text) => localStorage.setItem("skerry.game.bots", text), save);
  await table.page.goto("/play/#game=bots");
  await expect(table.main).toBeVisible();
}

/** Follows the hints, and turns every offer down, until the game is over. It gives the hints that it saw. */
export async function playByHints(table: Table): Promise<string[]> {
  const hints: string[] = [];
  for (;;) {
    await expect(table.main).not.toHaveText(/^Skip/, { timeout: 30_000 });
    const label = await table.main.innerText();
    if (label === "Rematch") return hints;
    if (label !== "No, thanks" && label !== "Roll the dice") {
      await table.tap("Hint");
      await expect(table.detail).toHaveText(/^Hint: /);
      hints.push(await table.detail.innerText());
    }
    await expect(table.page.locator("[data-cover]")).toHaveCount(0);
    await table.tap(table.main);
  }
}
