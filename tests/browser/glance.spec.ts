// What a player takes in without reading, and what a mouse and a keyboard add.
import { midGame, roundLater, withMoves } from "./support/positions";
import { expect, test } from "./support/table";

const marked = (page) => page.locator("[data-recent]").evaluateAll((all) => all.map((it) => it.dataset.recent).sort());

test("rivals' moves stay marked until one's own, and a line of the log points at its place", async ({
  table,
  page,
}) => {
  await table.sitDown(roundLater());
  expect(await marked(page)).toEqual(["0,1", "0,2:N", "1,0:NE"]);
  await expect(page.locator(".ticker .die").first()).toBeInViewport();
  await table.tap("Log");
  await table.tap(/^Benedict built a city/);
  const [ring, city] = await Promise.all(
    [".pointed", "[data-piece='blue city 0,2:N']"].map((part) => page.locator(part).boundingBox()),
  );
  expect(Math.hypot(ring.x + ring.width / 2 - city.x, ring.y + ring.height / 2 - city.y)).toBeLessThan(ring.width);
  await table.play("red road 0,-1:E");
  expect(await marked(page)).toEqual([]);
  await expect(page.locator(".pointed")).toHaveCount(0);
});

test("the tracker is off until it is asked for, and stays on", async ({ table, page }) => {
  await table.sitDown(roundLater());
  await table.tap("Cards and dice");
  await expect(page.getByRole("img", { name: /^4 rolls/ })).toBeVisible();
  await expect(page.locator("[data-tracked]")).toHaveCount(0);
  await table.tap(page.getByRole("switch", { name: /Card tracker/ }));
  await page.reload();
  await table.tap("Cards and dice");
  await expect(page.locator("[data-tracked=white] .unsure")).toBeVisible();
});

test("a 7 has its scene, which takes no tap and goes", async ({ table, page }) => {
  const record = { ...midGame({ blue: { hand: "ore ore ore ore ore ore ore ore" } }, { rolled: false }) };
  for (let seed = 0; !(await page.locator(".scene-seven").count()); seed++) {
    await table.open({ ...record, seed: String(seed).padStart(64, "0") });
    await table.play("red roll");
  }
  const scene = page.locator(".scene");
  await expect(scene).toContainText(/Benedict.*discards 4/);
  await expect(scene).toHaveCSS("pointer-events", "none");
  await expect(scene).toBeHidden({ timeout: 8000 });
});

test.describe("at a desktop", () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 1440, height: 900 } });

  test("the mouse previews and builds with one click, and a double click builds once", async ({ table, page }) => {
    await table.sitDown(midGame({ red: { hand: "wood wood brick brick wheat wheat ore ore ore" } }));
    const city = await table.pixel("-2,1:N");
    await page.mouse.move(city.x, city.y);
    await expect(page.locator(".ghost")).toBeVisible();
    await expect(table.detail).toContainText("Pay");
    await expect(table.main).toHaveText("End turn");
    await table.tapPlace("-2,1:N");
    const road = await table.pixel("0,-1:E");
    await page.mouse.dblclick(road.x, road.y, { delay: 60 });
    expect((await table.record()).moves).toEqual(["red city -2,1:N", "red road 0,-1:E"]);
  });

  test("a turn is played by keys, which are listed and can be turned off", async ({ table, page }) => {
    await table.sitDown(withMoves(midGame({ red: { hand: "wood brick" } }, { rolled: false }), "red roll 1 1"));
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText("End your turn");
    for (const isOn of [false, true]) {
      await table.tap(page.getByRole("dialog").getByRole("switch"));
      await page.keyboard.press("Escape");
      await page.keyboard.press("t");
      await expect(page.getByRole("group", { name: "You get" })).toHaveCount(Number(isOn));
      await page.keyboard.press(isOn ? "Escape" : "?");
    }
    for (const key of "ee") await page.keyboard.press(key);
    await page.keyboard.press("r");
    expect((await table.record()).moves.slice(1, 3)).toEqual(["red end", expect.stringMatching(/^blue roll/)]);
  });
});
