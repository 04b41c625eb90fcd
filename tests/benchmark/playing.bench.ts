import { type Page, test } from "@playwright/test";
import { prefer } from "../browser/support/bots";
import { type GameRecord, newRecord, positionOf } from "../browser/support/engine";
import { chooseDiscard, chooseMove } from "../browser/support/player";
import { Table } from "../browser/support/table";
import { longGame, realSlowdown, report, slowDown, stopwatch, store, UnhurriedTable, usableAfter } from "./measures";

const MOVES = 60;

async function taps(page: Page): Promise<number[]> {
  await page.waitForTimeout(1000);
  return page.evaluate("times.taps.splice(0)");
}

function upTo(game: GameRecord, count: number): GameRecord {
  return { ...game, moves: game.moves.slice(0, count) };
}

test("the slowdown itself", async ({ page }) => {
  console.log(`a plain loop is slowed ${(await realSlowdown(page)).toFixed(1)} times`);
});

test("a page with one button", async ({ page }) => {
  await page.addInitScript(stopwatch);
  await page.goto(
    "data:text/html,<meta name=viewport content=width=device-width><button onclick=this.append(1)>0</button>",
  );
  await slowDown(page);
  for (let tap = 0; tap < 40; tap++) {
    await new UnhurriedTable(page).tap(page.getByRole("button"));
  }
  report("tap to paint, on a page with one button", await taps(page));
});

for (const [when, count] of Object.entries({ early: 100, late: 3000 })) {
  test(`taps ${when} in a game`, async ({ page }) => {
    const table = new UnhurriedTable(page);
    await page.addInitScript(stopwatch);
    await table.open(upTo(longGame(), count));
    await slowDown(page);
    for (let move = 0; move < MOVES; move++) {
      const position = positionOf(await table.record());
      if (position.winner) break;
      // A discard is chosen from the hand that is shown.
      if (!position.legal.length) await table.liftCover();
      const [seat] = Object.keys(await table.shownHands());
      await table.play(position.legal.length ? chooseMove(position, true) : chooseDiscard(position, seat));
    }
    report(`tap to paint, from move ${count}`, await taps(page));
  });
}

test("opening a long save", async ({ page }) => {
  await page.addInitScript(stopwatch);
  await page.goto("/");
  await store(page, "long", upTo(longGame(), 3000));
  await slowDown(page);
  const times: number[] = [];
  for (let run = 0; run < 7; run++) {
    await page.goto("/");
    await page.waitForTimeout(1000);
    await new UnhurriedTable(page).tap(page.getByRole("link", { name: /^Continue/ }));
    times.push(...(await taps(page)));
    await page.locator("[data-piece]").first().waitFor();
  }
  report("opening a 3,000-move save from the front page", times);
  const loads: number[] = [];
  for (let run = 0; run < 7; run++) {
    await page.reload();
    loads.push(await usableAfter(page));
  }
  report("loading the page with that save open", loads);
});

test("memory over ten games", async ({ page }) => {
  const [table, device] = [new Table(page), await page.context().newCDPSession(page)];
  const record = newRecord("--seats 4");
  await prefer(page, { pace: "instant" });
  await page.goto("/");
  await store(page, "first", record, { bots: record.seats.map((seat) => [seat, "easy"]) });
  await page.goto("/play/");
  for (let game = 1; game <= 10; game++) {
    await table.button("Rematch").waitFor({ timeout: 300_000 });
    await device.send("HeapProfiler.collectGarbage");
    const { usedSize } = await device.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await device.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(async () => {
      const script = document.querySelector<HTMLScriptElement>("script[src]")?.src;
      return (await import(new URL("skerry-app.js", script).href)).initSync().memory.buffer.byteLength;
    });
    const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
    console.log(
      `after game ${game}: WASM ${megabytes(wasm)}, script ${megabytes(usedSize)}, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
    await table.tap("Rematch");
    await table.button("Rematch").waitFor({ state: "hidden" });
  }
});
