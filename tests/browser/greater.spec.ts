import { atSea, withMoves } from "./support/positions";
import { expect, type Table, test } from "./support/table";

const SHIPS = { red: { hand: "wood wool ".repeat(3) } };

async function scale(table: Table): Promise<number> {
  return (await table.pixel("1,0")).x - (await table.pixel("0,0")).x;
}

test("a ship reaches an island and draws a chit, and the next takes one from home", async ({ table, page }) => {
  await table.sitDown(atSea(SHIPS, { bag: [5] }));
  await table.play("red ship -4,0:E");
  await table.play("red chit -4,0");
  await expect(page.locator("[data-hex='-4,0']")).toHaveAttribute("data-number", "5");

  // G29: the 2 and the 9 are some building's last number, so only the 10 and the 6 may go.
  await table.play("red ship -4,1:NE");
  await expect(page.locator("[data-target]")).toHaveCount(2);
  await expect(page.locator("[data-badge]")).toHaveCount(16);
  await table.tapPlace("-2,0");
  await expect(table.detail).toContainText("A building there would be left with no number.");
  await table.tapPlace("-1,0");
  await expect(table.detail).toContainText("A number from beside your own buildings must go first.");
  await table.tapPlace("0,-1");
  await expect(table.detail).toHaveText("Takes 6 away from Ada and Chen");
  await table.tap("Move this number");
  expect(await table.lastMove()).toBe("red chit -4,1 from 0,-1");
  await expect(page.locator("[data-hex='-4,1']")).toHaveAttribute("data-number", "6");
  await expect(page.locator("[data-hex='0,-1']:not([data-number]) [data-blank=worn]")).toBeVisible();

  await table.tap("Log");
  await expect(page.locator(".log")).toContainText("Ada built a ship on the north-east side of blank");
  await table.tap("Close");

  await table.tap("Undo");
  await page.reload();
  await table.play("red chit -4,1 from 0,-2");
});

test("a ship is moved once a turn", async ({ table }) => {
  await table.sitDown(atSea());
  await table.play("red sail -3,-1:SE -3,-1:E");
  await table.tap("Move a ship");
  await expect(table.detail).toContainText("Only one ship may move in a turn.");
});

test("the pirate robs a ship, and can be sent off the map", async ({ table, page }) => {
  await table.sitDown(
    withMoves(atSea({ red: { cards: ["knight"] }, blue: { hand: "ore" } }, { rolled: false }), "red knight"),
  );
  await table.play("red pirate 2,-3 blue");
  await table.sitDown(withMoves(await table.record(), "red roll 3 4"));
  await table.play("red pirate frame");
  await expect(page.locator("[data-figure='pirate frame']")).toBeVisible();
});

test("a starting settlement on the coast may take a ship, and a gold field pays a chosen card", async ({ table }) => {
  const { start: _, ...record } = atSea();
  record.board.hexes = record.board.hexes.map((hex) => (hex.at === "2,0" ? { ...hex, terrain: "gold" } : hex));
  const round = ["blue settle 0,0:N", "blue road 0,0:NE", "white settle 0,0:S", "white road 0,0:SE"];
  await table.open(record);
  await table.play("red settle 0,-2:N");
  await table.play("red ship 0,-2:NE");
  await table.open(withMoves(await table.record(), ...round, "orange settle -2,1:N", "orange road -2,1:NE"));
  await table.play("orange settle 2,0:S");
  await table.play("orange gold brick");
  await expect(table.ask).toHaveText("Dara, place a road or ship");
});

test("the map is pinched, panned and fitted, and the view goes to the action", async ({ table, page, context }) => {
  await table.sitDown(atSea(SHIPS));
  await table.tap("Show the whole board");
  await table.settle();
  const whole = await scale(table);
  const touch = await context.newCDPSession(page);
  const slide = async (...frames: number[][]) => {
    for (const [index, xs] of frames.entries()) {
      const touchPoints = xs.map((x, id) => ({ x, y: 220, id }));
      await touch.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    // The fingers come to rest first. After a flick, the browser would take the next tap as a stop.
    await page.waitForTimeout(200);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await slide([150, 210], [120, 240], [90, 270]);
  await expect.poll(() => scale(table)).toBeCloseTo(3 * whole, 0);
  const before = await table.pixel("0,0");
  await slide([250], [200], [150]);
  await expect.poll(async () => (await table.pixel("0,0")).x).toBeCloseTo(before.x - 100, 0);
  expect(await table.lastMove()).toBeUndefined();

  const sea = await table.pixel("1,0");
  await page.mouse.dblclick(sea.x, sea.y);
  await expect.poll(() => scale(table)).toBeCloseTo(whole, 0);

  await table.tap(/^Ship:/);
  await expect.poll(() => scale(table)).toBeGreaterThan(1.8 * whole);
  for (const target of await page.locator("[data-target]").all()) await expect(target).toBeInViewport();
});

test("the wheel and the keys zoom", async ({ table, page }) => {
  await table.open(atSea());
  await table.tap("Show the whole board");
  await table.settle();
  const whole = await scale(table);
  await page.mouse.move(180, 220);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => scale(table)).toBeGreaterThan(1.2 * whole);
  await page.locator(".board.live").press("0");
  await expect.poll(() => scale(table)).toBeCloseTo(whole, 0);
  await page.locator(".board.live").press("+");
  await expect.poll(() => scale(table)).toBeCloseTo(1.5 * whole, 0);
});
