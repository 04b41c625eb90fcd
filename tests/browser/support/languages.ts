// Changing the language, and what a language says.

import { expect, type Page } from "@playwright/test";
import { languageFile } from "./pseudo";

export const TRANSLATIONS: string[] = ["de", "es", "fr"];

/** A message that has no values. */
export function say(code: string, id: string): string {
  const messages = languageFile(code, "words.ftl") + languageFile(code, "more-words.ftl");
  const text = messages.match(new RegExp(`^${id} = ([^{\n]*)$`, "m"))?.[1];
  if (!text) throw new Error(`${code} has no plain ${id}`);
  return text;
}

/** Changes the setting as another tab would, so that no sheet need be opened. */
export async function changeLanguage(page: Page, language: string): Promise<void> {
  await page.evaluate((language) => {
    const key = "skerry.settings";
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), language });
    dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}
