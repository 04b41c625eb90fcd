// What the commonest things cost at one device. Each list is every tap.

import { doubleTap } from "./support/double-tap";
import { midGame, withMoves } from "./support/positions";
import { expect, type Table, test } from "./support/table";

const HANDS = { red: { hand: "ore ore ore ore wood brick" }, blue: { hand: "wool wool" } };

async function tapAll(table: Table, taps: (string | RegExp)[]): Promise<void> {
  for (const tap of taps) await table.tap(tap);
}

test("a turn with nothing to do takes two taps", async ({ table }) => {
  await table.open(midGame(HANDS, { rolled: false }));
  await tapAll(table, ["I'm Ada, roll", "End turn"]);
  expect(await table.lastMove()).toBe("red end");
});

for (const card of ["knight", "point"]) {
  test(`someone who holds a ${card} card looks before rolling`, async ({ table }) => {
    await table.open(midGame({ red: { cards: [card] } }, { rolled: false }));
    await table.tap("I'm Ada");
    await expect(table.main).toHaveText("Roll the dice");
  });
}

test("the roll from under the cover still tells of a theft", async ({ table }) => {
  const round = ["blue knight", "blue robber 0,-1 red ore", "blue end", "white roll 1 1", "white end"];
  const record = { ...midGame({ ...HANDS, blue: { cards: ["knight"] } }), seed: "0".repeat(64) };
  await table.open(withMoves(record, "red end", "blue roll 1 1", ...round, "orange roll 1 1", "orange end"));
  await table.tap("I'm Ada, roll");
  await expect(table.detail).toContainText("Benedict stole 1 ore from you.");
});

test("a trade takes five taps, and one more lifts the cover", async ({ table }) => {
  await table.sitDown(midGame(HANDS));
  await tapAll(table, ["4 ore", /^Get wool/, "Make the offer", "Benedict: Accept", "Trade with Benedict", "I'm Ada"]);
  expect(await table.shownHands()).toEqual({ red: [1, 1, 1, 0, 3] });
});

test("a trade with the bank takes three, beginning with the card that is lacking", async ({ table }) => {
  await table.sitDown(midGame(HANDS));
  await tapAll(table, ["0 wheat", /^Give ore/, "Bank: 4 ore for 1 wheat"]);
  expect(await table.lastMove()).toBe("red bank 4 ore wheat");
});

test("what cannot be afforded is traded for in three", async ({ table }) => {
  await table.sitDown(midGame({ red: { hand: "ore ore ore ore wood" } }));
  await tapAll(table, [/^Road:/, "Trade for it", "Bank: 4 ore for 1 brick"]);
  expect(await table.lastMove()).toBe("red bank 4 ore brick");
});

test("a double tap on Accept closes no trade, and a withdrawn offer can be amended", async ({ table, page }) => {
  await table.sitDown(midGame(HANDS));
  await table.offer(["ore"], ["wool"]);
  await table.tap("Chen: Accept");
  await doubleTap(table.button("Benedict: Accept"), 120);
  expect(await table.lastMove()).toBeUndefined();
  await tapAll(table, ["Cancel", "I'm Ada", "Trade", "Give ore: 1", "Less wool"]);
  await expect(page.getByRole("button", { pressed: true })).toHaveAccessibleName("Give ore: 2");
});

test("the board stays still while a trade is composed", async ({ table, page }) => {
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    await table.sitDown(midGame(HANDS));
    const before = await page.locator(".board.live").boundingBox();
    for (const tap of ["Trade", /^Give ore/, /^Get wool/]) {
      await table.tap(tap);
      expect(await page.locator(".board.live").boundingBox(), `${tap} at ${width}`).toEqual(before);
    }
  }
});
