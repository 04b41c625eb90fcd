// What every screen must pass in every language.

import { changeLanguage, TRANSLATIONS } from "./languages";
import { checkWordsFit } from "./layout";
import { NAMES } from "./positions";
import { lengthenWords, MARK, unmarkedWords } from "./pseudo";
import { expect, type Table } from "./table";

/** What is in no catalogue: names, what the scenes type, seeds, and the browser's own words for dates. */
const OWN_WORDS = [
  ...Object.values(NAMES),
  "Skerry|Puffin|Tern|Gannet|Otter|Seal|Skua|English|Deutsch|Español|Français",
  "Friday|Old|Twin|islands|puffin|[0-9a-f]{4,}|PNG|SVG",
  "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*|Mon|Tue|Wed|Thu|Fri|Sat|Sun",
];
const OWN = new RegExp(`^(${OWN_WORDS.join("|")})$`);
const TABS = ":is(.review-panel, .design-panel) > .segments > button";

/** Checks a page that speaks the pseudo-language, and leaves it speaking that. */
export async function checkWords(table: Table, mustFit: boolean): Promise<void> {
  const { page } = table;
  await table.settle();
  const tab = await page.locator(TABS).evaluateAll((all) => all.findIndex((it) => it.ariaPressed === "true"));
  const strays = (await page.evaluate(unmarkedWords, MARK)).filter((word) => !OWN.test(word));
  expect.soft(strays).toEqual([]);
  await page.evaluate(lengthenWords, MARK);
  await checkWordsFit(table, mustFit, "40% longer");
  for (const code of TRANSLATIONS) {
    await changeLanguage(page, code);
    await table.settle();
    // A page is made again in its new language, at its first tab.
    if (tab > 0 && !(await page.locator("dialog").count())) {
      await table.tap(page.locator(TABS).nth(tab));
      await table.settle();
    }
    await checkWordsFit(table, mustFit, code);
    const rows = await page
      .locator(TABS)
      .evaluateAll((all) => new Set(all.map((it) => it.getBoundingClientRect().y)).size);
    expect.soft(rows, `the rows of tabs in ${code}`).toBeLessThan(2);
    const left = (await page.content()).match(new RegExp(`.{0,20}${MARK}`, "g"));
    expect.soft(left, `what is left of English in ${code}`).toBeNull();
  }
  await changeLanguage(page, "en");
}
