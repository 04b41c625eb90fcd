import { ALL_SCENES } from "./support/all-scenes";
import { changeLanguage, TRANSLATIONS } from "./support/languages";
import { checkWordsFit } from "./support/layout";
import { NAMES } from "./support/positions";
import { lengthenWords, MARK, speakPseudo, unmarkedWords } from "./support/pseudo";
import { expect, test } from "./support/table";

/** What is in no catalogue: names, what the scenes type, seeds, and the browser's own words for dates. */
const OWN_WORDS = [
  ...Object.values(NAMES),
  "Skerry|Puffin|Tern|Gannet|Otter|Seal|Skua|English|Deutsch|Español|Français",
  "Friday|Old|Twin|islands|puffin|[0-9a-f]{4,}|PNG|SVG",
  "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*|Mon|Tue|Wed|Thu|Fri|Sat|Sun",
];
const OWN = new RegExp(`^(${OWN_WORDS.join("|")})$`);

for (const { name, scene, mustFit } of ALL_SCENES) {
  test(`${name}: every word is from the catalogue, and longer ones fit`, async ({ table, page }) => {
    await speakPseudo(page);
    await scene(table);
    await table.settle();
    const strays = (await page.evaluate(unmarkedWords, MARK)).filter((word) => !OWN.test(word));
    expect.soft(strays).toEqual([]);
    await page.evaluate(lengthenWords, MARK);
    await checkWordsFit(table, mustFit, "40% longer");
    for (const code of TRANSLATIONS) {
      await changeLanguage(page, code);
      await table.settle();
      await checkWordsFit(table, mustFit, code);
      const left = (await page.content()).match(new RegExp(`.{0,20}${MARK}`, "g"));
      expect.soft(left, `what is left of English in ${code}`).toBeNull();
    }
  });
}

test("a word that bypasses the catalogue is found", async ({ page }) => {
  await speakPseudo(page);
  await page.goto("/");
  await page.locator("h1").evaluate((title) => title.setAttribute("title", "Welcome"));
  expect(await page.evaluate(unmarkedWords, MARK)).toEqual(["Skerry", "Welcome"]);
});
