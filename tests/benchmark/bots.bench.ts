import { expect, test } from "@playwright/test";
import { prefer } from "../browser/support/bots";
import { playedGames } from "../browser/support/engine";
import { Table } from "../browser/support/table";
import { report, store } from "./measures";

const GAMES = {
  "the standard game": { flags: "--preset advanced", seats: 4 },
  "Cities & Knights": { flags: "--preset knights", seats: 4 },
  "Greater Catan with knights": { flags: "--preset knights --layout greater", seats: 6 },
};
const ANSWERS_PER_STAGE = 80;

function playedBy(level: string, { flags, seats }: { flags: string; seats: number }) {
  return playedGames(`${flags} --games 1 --bots ${Array(seats).fill(level).join(",")}`)[0];
}

/** Runs in the page. `thinking` gets the time of each answer. The first includes compiling. */
function timeTheWorker(): void {
  const thinking: number[] = [];
  Object.assign(window, { thinking });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const asked = performance.now();
    this.addEventListener("message", () => thinking.push(performance.now() - asked), { once: true });
    post.call(this, message);
  };
}

for (const [name, game] of Object.entries(GAMES)) {
  test(`hard bots think in ${name}`, async ({ page }) => {
    await prefer(page, { pace: "instant" });
    await page.addInitScript(timeTheWorker);
    const record = playedBy("medium", game);
    const times: number[] = [];
    for (const stage of [0, 0.4, 0.75]) {
      await page.goto("/");
      const moves = record.moves.slice(0, stage * record.moves.length);
      await store(page, "timed", { ...record, moves }, { bots: record.seats.map((seat) => [seat, "hard"]) });
      await page.goto("/play/#game=timed");
      const isDone = async () =>
        (await page.evaluate<number>("thinking.length")) > ANSWERS_PER_STAGE ||
        new Table(page).button("Rematch").isVisible();
      await expect.poll(isDone, { intervals: [500], timeout: 0 }).toBe(true);
      times.push(...(await page.evaluate<number[]>("thinking.slice(1)")));
    }
    report(`an answer of the hard bot, in ${name} for ${game.seats}`, times);
  });

  if (game.seats > 4) continue;
  test(`the review of ${name}`, async ({ page }) => {
    const [table, record] = [new Table(page), playedBy("medium", game)];
    const [firsts, wholes]: number[][] = [[], []];
    for (let run = 0; run < 3; run++) {
      await table.open(record);
      const began = Date.now();
      await table.tap(page.getByRole("link", { name: "Review" }));
      await page.locator(".plot").waitFor();
      firsts.push(Date.now() - began);
      await table.button("See the biggest decisions").waitFor({ timeout: 0 });
      wholes.push(Date.now() - began);
    }
    report(`the verdict and the chances, for ${record.moves.length} moves of ${name}`, firsts);
    report("the whole review of it", wholes);
  });
}
