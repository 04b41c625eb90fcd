// Saves put straight into the browser's storage, and storage that is really full.

import type { Page } from "@playwright/test";
import type { GameRecord } from "./engine";

export function saveOf(record: GameRecord, played = 1, over = false): string {
  return JSON.stringify({ format: 1, played, over: over || undefined, record });
}

/** Stores texts by their keys, and shows the front page. */
export async function storeAll(page: Page, texts: Record<string, string>): Promise<void> {
  await page.goto("/");
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(`skerry.${key}`, text);
  }, texts);
  await page.reload();
}

/** Another app on the origin takes all the room there is, but for `spare` characters. */
export async function fillStorage(page: Page, spare = 0): Promise<void> {
  await page.evaluate((left) => {
    let length = 0;
    for (let step = 1 << 23; step >= 1; step >>= 1) {
      try {
        localStorage.setItem("filler", "x".repeat(length + step));
        length += step;
      } catch {}
    }
    localStorage.setItem("filler", "x".repeat(length - left));
  }, spare);
}

export async function freeStorage(page: Page): Promise<void> {
  await page.evaluate(() => localStorage.removeItem("filler"));
}
