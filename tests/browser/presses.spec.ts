// One press does one thing. These tests run in real time.

import { prefer, sitWithBots } from "./support/bots";
import { doubleTap, doubleTapAt, GAPS } from "./support/double-tap";
import { realm } from "./support/knights";
import { midGame } from "./support/positions";
import { saveOf, storeAll } from "./support/saves";
import { seatTheTable } from "./support/scenes";
import { expect, test } from "./support/table";

test.use({ viewport: { width: 390, height: 844 } });

const market = () => midGame({ red: { hand: "wood wood wood wheat wheat ore ore ore" }, blue: { hand: "brick" } });
const moves = async (table) => (await table.record()).moves;

test("a double tap is one press on a page that is too busy to hear the first in time", async ({ table, page }) => {
  await table.sitDown(realm({ red: { cards: ["irrigation"] } }));
  await table.tap("1 progress card");
  await page.evaluate(() => {
    const work = () => {
      for (const end = performance.now() + 400; performance.now() < end; );
    };
    addEventListener("pointerdown", work, { once: true });
  });
  await doubleTap(table.button("Play Irrigation"), GAPS[0]);
  await table.settle();
  expect(await moves(table)).toEqual(["red play irrigation"]);
});

for (const gap of [GAPS[0], GAPS.at(-1)]) {
  test.describe(`with ${gap} ms between the touches`, () => {
    test("playing a card does not end the turn", async ({ table }) => {
      await table.sitDown(realm({ red: { cards: ["irrigation"] } }));
      await table.tap("1 progress card");
      await doubleTap(table.button("Play Irrigation"), gap);
      expect(await moves(table)).toEqual(["red play irrigation"]);
    });

    test("Cancel does not undo, and Change does not accept", async ({ table, page }) => {
      await table.sitDown(market());
      await table.play("red city -2,1:N");
      await table.tap("Trade");
      await doubleTap(table.button("Cancel"), gap);
      expect(await moves(table)).toEqual(["red city -2,1:N"]);
      await table.offer(["wood"], ["brick"]);
      await table.tap("Benedict: Decline");
      await doubleTap(table.button("Benedict: Change"), gap);
      await expect(page.locator("[data-rival=blue]")).not.toContainText(/accepts|declines/);
    });

    test("deleting a game opens no other, and keeps its Undo", async ({ table, page }) => {
      const saves = [1, 2, 3, 4, 5, 6].map((id) => [`game.${id}`, saveOf(midGame(), id)]);
      await storeAll(page, Object.fromEntries(saves));
      await table.tap(table.button(/^Rename, export or delete/).first());
      await doubleTap(table.button("Delete"), gap);
      await expect(page.locator(".saved li")).toHaveCount(5);
      await table.tap("Undo");
      await expect(page.locator(".saved li")).toHaveCount(6);
    });

    test("one design is deleted", async ({ table, page }) => {
      const designs = [..."abc"].map((name) => [`design.${name}`, `{"format":1,"link":"seed=${name}"}`]);
      await storeAll(page, Object.fromEntries(designs));
      await page.goto("/design/");
      await table.tap("Saved");
      for (const [name, left] of Object.entries({ a: ["b", "c"], b: ["c"] })) {
        await doubleTap(table.button(`Delete ${name}`), gap);
        await expect(page.locator(".shelf li")).toHaveText(left);
      }
    });

    test("the companion passes one turn, and asks before it erases", async ({ table, page }) => {
      const turn = page.locator("h1");
      await seatTheTable(table, ["Red", "Blue"], "Beginner board");
      await doubleTap(table.button("Go"), gap);
      await expect(turn).toHaveText("Turn 1");
      await doubleTap(table.button("Next turn"), gap);
      await expect(turn).toHaveText("Turn 2");
      for (const way of ["Cancel", "Confirm"]) {
        await table.tap("Build");
        await table.tapPlace("0,0:N");
        await doubleTap(table.button(way), gap);
        await expect(turn).toHaveText("Turn 2");
      }
      await table.tap("Rules, voice and new game");
      await doubleTap(table.button("New game"), gap);
      await expect(table.button("Erase this game?")).toBeVisible();
    });

    test("two taps on a place build, and a double tap that confirms does nothing more", async ({ table, page }) => {
      await table.sitDown(midGame({ red: { hand: "wood wood brick brick wool wheat wheat wheat ore ore ore" } }));
      const road = await table.pixel("0,-1:E");
      await doubleTapAt(page, road.x, road.y, gap);
      expect(await moves(table)).toEqual(["red road 0,-1:E"]);
      await table.tapPlace("-2,1:N");
      const city = await table.pixel("-2,1:N");
      await doubleTapAt(page, city.x, city.y, gap);
      expect(await moves(table)).toEqual(["red road 0,-1:E", "red city -2,1:N"]);
      await expect(table.main).toHaveText("End turn");
      await expect(table.button("Zoom in")).toBeVisible();
    });

    test("steppers and the cards of an offer count every tap", async ({ table, page }) => {
      await table.sitDown(market());
      await table.tap("Trade");
      await doubleTap(table.button(/^Give wood/), gap);
      await expect(table.button("Give wood: 2")).toBeVisible();
      await page.goto("/#new");
      await table.tap(page.locator("summary", { hasText: "Options" }));
      await doubleTap(table.button("Target: more"), gap);
      await expect(page.getByRole("group", { name: "Target" })).toContainText("12");
    });
  });
}

test("a fast player is not held up: a tap elsewhere is taken at once", async ({ table, page }) => {
  await table.sitDown(market());
  await table.tap("Trade");
  const middle = async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const taps = [
    await middle(table.button(/^Give wood/)),
    await middle(table.button(/^Get brick/)),
    await middle(table.main),
  ];
  for (const [x, y] of taps) await page.touchscreen.tap(x, y);
  await expect(table.ask).toHaveText("Ada would like to trade");
  await expect(page.locator(".offer").getByRole("img")).toHaveCount(2);
});

for (const key of ["Enter", "Space"]) {
  test(`a held ${key} lifts one cover, and previews one place`, async ({ table, page }) => {
    const hold = async () => {
      for (let repeat = 0; repeat < 30; repeat++) {
        await page.keyboard.down(key);
        await page.waitForTimeout(33);
      }
      await page.keyboard.up(key);
    };
    await table.open(market());
    await table.main.focus();
    await hold();
    await expect(table.ask).toHaveText("Ada, trade and build");
    await page.locator("[data-target]").first().focus();
    await hold();
    await expect(table.main).toHaveText("Build city");
    expect(await moves(table)).toEqual([]);
  });
}

test("a held undo takes back one move", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { hand: "wood wood brick brick" } }));
  for (const side of ["0,-1:E", "0,-1:SE"]) await table.play(`red road ${side}`);
  for (const key of ["Control", "z", "z", "z"]) await page.keyboard.down(key);
  expect(await moves(table)).toEqual(["red road 0,-1:E"]);
});

test("a tap that was on its way to Skip ahead does not roll", async ({ table, page }) => {
  await prefer(page, { pace: "quick", mutes_offers: true });
  await sitWithBots(table, midGame({}, { turn: "orange" }));
  const tapAsItChanges = async (main) => {
    while (main.textContent !== "Roll the dice") await new Promise(requestAnimationFrame);
    for (const kind of ["pointerdown", "click"])
      main.dispatchEvent(new PointerEvent(kind, { bubbles: true, detail: 1 }));
  };
  await table.main.evaluate(tapAsItChanges);
  await table.settle();
  expect(await moves(table)).toEqual(["orange end"]);
  await table.play("red roll");
});
