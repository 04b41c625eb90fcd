import type { GameRecord } from "./support/engine";
import { midGame, sixSeats, withMoves } from "./support/positions";
import { expect, type Table, test } from "./support/table";

/** Red's turn, after Blue has bought a card and robbed White. Only what Red cannot know differs between twins. */
function twin(blueHand: string, bought: string, stolen: string, whiteHand: string): GameRecord {
  const players = {
    red: { hand: "ore ore ore ore wood" },
    blue: { hand: `wool wheat ore ${blueHand}`, cards: ["knight"] },
    white: { hand: whiteHand },
  };
  const moves = [`blue buy ${bought}`, "blue knight", `blue robber 2,0 white ${stolen}`, "blue end"];
  const round = ["white roll 1 1", "white end", "orange roll 6 6", "orange end", "red roll 1 1"];
  return withMoves(midGame(players, { turn: "blue" }), ...moves, ...round);
}

/** The whole page at each screen that Red can reach. */
async function everyScreen(table: Table, record: GameRecord): Promise<string[]> {
  const pages: string[] = [];
  const note = async () => {
    await table.settle();
    // The terrain's pictures get new addresses at each load.
    pages.push((await table.page.locator("main").innerHTML()).replace(/blob:[^"]+/g, "blob"));
  };
  await table.open(record);
  await note();
  await table.liftCover();
  await note();
  for (const sheet of [/^Benedict, blue/, "Log", "0 development cards"]) {
    await table.tap(sheet);
    await note();
    await table.tap("Close");
  }
  await table.offer(["ore"], ["brick", "brick"]);
  await note();
  await table.tap("Benedict: Counter");
  await table.tap(/^Give brick/);
  await note();
  await table.tap(table.main);
  await table.tap("Chen: Accept");
  await note();
  return pages;
}

test("games that differ only in the rivals' cards give the very same page", async ({ table }) => {
  const first = await everyScreen(table, twin("brick brick brick", "point", "wood", "wood wool wool"));

  const second = await everyScreen(table, twin("wood wool wool", "monopoly", "brick", "brick brick brick"));
  expect(second).toEqual(first);
  expect(new Set(first).size).toBe(first.length);
});

test("a peek shows one hand, and only while it is held", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { hand: "ore" }, blue: { hand: "wheat wheat wheat" } }));
  await table.offer(["ore"], ["wool"]);
  const held = page.getByRole("img", { name: "3 wheat" });
  await expect(held).toHaveCount(0);
  await table.button("Hold to see Benedict's cards").hover();
  await page.mouse.down();
  await expect(held).toBeVisible();
  await page.mouse.up();
  await expect(held).toHaveCount(0);
});

test("the victim learns what was stolen when the device comes back", async ({ table }) => {
  await table.sitDown(midGame({ red: { cards: ["knight"] }, blue: { hand: "wool" } }));
  await table.play("red knight");
  await table.play("red robber 1,1 blue");
  await expect(table.detail).toHaveText("You stole 1 wool from Benedict.");
  await table.play("red end");
  await expect(table.page.locator("main")).not.toContainText("stole 1");
  await table.liftCover();
  await expect(table.detail).toContainText("Ada stole 1 wool from you.");
});

test.describe("a double tap on the main button", () => {
  test("makes one move, and does not lift the next cover", async ({ table, page }) => {
    await table.open(midGame({ blue: { cards: ["knight"] } }));
    for (const next of ["End turn", "I'm Benedict", "Roll the dice"]) {
      await page.waitForTimeout(500);
      await table.main.evaluate((button: HTMLElement) => [button.click(), button.click()]);
      await expect(table.main).toHaveText(next);
    }
    expect((await table.record()).moves).toEqual(["red end"]);
  });

  test("or on a partner's Skip does not carry over to the other", async ({ table, page }) => {
    await table.sitDown(sixSeats());
    const [main, skip] = [".main-action", ".bar > :nth-child(2)"];
    for (const [selectors, moves] of [
      [[main, skip], ["red end"]],
      [
        [skip, main],
        ["red end", "orange end"],
      ],
    ]) {
      await page.waitForTimeout(500);
      await page.evaluate(async (all) => {
        for (const selector of all) {
          document.querySelector<HTMLElement>(selector).click();
          // The page redraws in microtasks, and no frame comes between them.
          for (let tick = 0; tick < 100; tick++) await Promise.resolve();
        }
      }, selectors);
      expect((await table.record()).moves).toEqual(moves);
    }
  });
});

test("open hands drop the cover", async ({ table, page }) => {
  await table.open(midGame({ blue: { hand: "wool" } }));
  await table.tap("Menu");
  await table.tap(page.getByRole("switch", { name: /Open hands/ }));
  await table.tap("Close");
  await table.tap("End turn");
  expect(await table.shownHands()).toEqual({ blue: [0, 0, 1, 0, 0] });
  await page.reload();
  await expect(table.main).toHaveText("Roll the dice");
});
