import { test } from "@playwright/test";
import { regulars, results } from "../browser/support/league";
import { storeAll } from "../browser/support/saves";
import { report, slowDown, stopwatch, UnhurriedTable, usableAfter } from "./measures";

const RUNS = 7;

for (const isSlowed of [false, true]) {
  test(`the league with 2,000 results${isSlowed ? ", slowed" : ""}`, async ({ page }) => {
    await storeAll(page, { ...results(2000), ...regulars() });
    if (isSlowed) await slowDown(page);
    const table = new UnhurriedTable(page);
    const timed = async (link: string, shown: string): Promise<number> => {
      await page.evaluate((selector) => {
        const painted = new Promise((done) => {
          const look = (start: number): number =>
            requestAnimationFrame(() =>
              document.querySelector(selector) ? setTimeout(() => done(performance.now() - start)) : look(start),
            );
          addEventListener("click", ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
        });
        Object.assign(window, { painted });
      }, shown);
      await table.tap(page.getByRole("link", { name: link, exact: true }));
      return page.evaluate("painted");
    };
    const [league, player, front]: number[][] = [[], [], []];
    for (let run = 0; run < RUNS; run++) {
      await page.reload();
      league.push(await timed("League", ".league-table"));
      player.push(await timed("Ada", ".trend"));
      await page.goBack();
      front.push(await timed("Back to the front page", ".hero"));
    }
    report("opening the league", league);
    report("opening a player", player);
    report("opening the front page", front);
  });
}

test("loading a day's puzzle, slowed", async ({ page }) => {
  // Playwright's own clock would stand in for the stopwatch's too.
  await page.addInitScript(() => {
    Date.prototype.getFullYear = () => 2028;
  });
  await page.addInitScript(stopwatch);
  await slowDown(page);
  const load = async (date: string): Promise<number> => {
    await page.goto("/icon.svg");
    await page.goto(`/puzzle/#date=${date}`);
    return usableAfter(page);
  };
  const times: number[] = [];
  for (let day = 1; day <= 30; day++) times.push(await load(`2027-01-${day}`));
  report("a month's puzzles", times);
  // The `agreement` example names this as the year's slowest to set.
  report("the year's slowest", [await load("2027-02-25")]);
});
