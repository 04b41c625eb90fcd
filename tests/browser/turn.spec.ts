import { newRecord } from "./support/engine";
import { midGame, withMoves } from "./support/positions";
import { expect, test } from "./support/table";

test("a tap takes the nearest place and previews it, and only a second tap builds", async ({ table }) => {
  await table.open(newRecord("--layout beginner --seats 4", { board: newRecord("--seats 4").board }));
  await table.tapPlace("0,0:N", 11);
  await expect(table.page.locator(".target.chosen")).toHaveAttribute("data-target", "0,0:N");
  await expect(table.page.locator(".ghost")).toBeVisible();
  await expect(table.detail).toContainText("Yields");
  await table.tapPlace("1,0:N");
  expect(await table.lastMove()).toBeUndefined();
  await table.tapPlace("1,0:N", -9);
  expect(await table.lastMove()).toBe("red settle 1,0:N");
});

test("what cannot be done says why", async ({ table }) => {
  await table.sitDown(midGame({ red: { hand: "wood" } }));
  await table.tap(/^Road:/);
  await expect(table.detail).toContainText("Needs 1 more brick.");
  await table.tapPlace("1,-2:S");
  await expect(table.detail).toContainText("Too close to a settlement.");
  await table.tapPlace("0,1:SE");
  await expect(table.detail).toContainText("It must join one of your roads or buildings.");
});

test("undo gives back a road and its award, and stops at a roll (R30)", async ({ table, page }) => {
  const roads = ["0,-1:NE", "0,-1:E", "0,-1:SE", "-1,0:NE"];
  await table.open(midGame({ red: { hand: "wood brick", roads } }, { rolled: false, robber: "0,-2" }));
  await table.play("red roll");
  const rolled = await table.record();
  await table.play("red road 0,-2:SE");
  await expect(table.button(/^Ada, red, 4 points.*Longest Road/)).toBeVisible();
  await table.tap("Undo");
  await expect(table.button(/^Ada, red, 2 points/)).toBeVisible();
  await expect(page.locator("[data-piece='red road 0,-2:SE']")).toHaveCount(0);
  await table.tap("Undo");
  await expect(table.detail).toContainText("cannot be undone");
  expect(await table.record()).toEqual(rolled);
});

for (const moves of [
  ["red knight", "red robber -1,1 orange"],
  ["red roads", "red road 0,-1:E", "red road 0,-1:SE"],
  ["red plenty wood ore"],
  ["red monopoly wool"],
]) {
  const card = moves[0].split(" ")[1];
  test(`${card} is played by taps, before the roll`, async ({ table }) => {
    const players = { red: { cards: [card, "knight"] }, blue: { hand: "wool wool" }, orange: { hand: "wool" } };
    await table.sitDown(midGame(players, { rolled: false }));
    for (const move of moves) await table.play(move);
    await expect(table.main).toHaveText("Roll the dice");
    await table.tap("1 development card");
    await expect(table.page.getByRole("dialog")).toContainText("Only one card may be played in a turn.");
  });
}

test("a harbour's rate is offered first, and the others too (R23)", async ({ table }) => {
  await table.sitDown(
    midGame({ red: { settlements: ["1,1:S", "0,-2:N"], hand: "wool ".repeat(6) }, blue: { settlements: [] } }),
  );
  await table.play("red bank 2 wool ore");
  await table.play("red bank 4 wool wood");
});

test("among several takers the active player picks, and a bluff changes nothing", async ({ table }) => {
  await table.sitDown(midGame({ red: { hand: "ore" }, white: { hand: "wool" } }));
  await table.offer(["ore"], ["wool"]);
  await table.tap("Benedict: Accept");
  await table.tap("Chen: Accept");
  await expect(table.main).toHaveText("Choose a player");
  await table.tap("Trade with Benedict");
  await expect(table.detail).toContainText("No trade");
  expect(await table.lastMove()).toBeUndefined();
  await table.tap("Trade with Chen");
  expect(await table.lastMove()).toBe("red trade white ore for wool");
});

test("a rival can make the first offer", async ({ table }) => {
  await table.sitDown(midGame({ red: { hand: "ore" }, orange: { hand: "wool wool" } }));
  await table.offer([], []);
  await table.tap("Dara: Counter");
  await table.compose(["wool", "wool"], ["ore"]);
  await table.tap("Take Dara's counter");
  expect(await table.lastMove()).toBe("red trade orange ore for wool wool");
});

test("a turn can be played by keyboard, and the focus is never lost", async ({ table, page }) => {
  await table.open(withMoves(midGame({ blue: { hand: "ore" } }, { rolled: false }), "red roll 3 4"));
  await table.main.focus();
  await table.pressEnter();
  const focused = page.locator(":focus");
  await expect(focused).toHaveAccessibleName("mountains 10, with Ada");
  await page.keyboard.press("ArrowRight");
  await expect(focused).toHaveAccessibleName("pasture 2, with Ada");
  await table.pressEnter();
  await table.pressEnter();
  await expect(page.getByRole("log")).toHaveText("Ada moved the robber to pasture 2.");
  await expect(focused).toHaveText("End turn");
});

test("a move makes a sound unless that is muted, which is remembered", async ({ table, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { notes: 0 });
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await table.sitDown(midGame());
  await table.play("red end");
  expect(await page.evaluate("notes")).toBeGreaterThan(0);
  await table.tap("Menu");
  await table.tap(page.getByRole("switch", { name: "Sound" }));
  await page.reload();
  await expect(table.main).toBeVisible();
  await table.play("blue roll");
  expect(await page.evaluate("notes")).toBe(0);
});
