import { KNIGHTS_SCENES } from "./support/knights";
import { checkScreen } from "./support/layout";
import { LEAGUE_PAGES, LEAGUE_SCENES } from "./support/league";
import { midGame } from "./support/positions";
import { SCENARIO_SCENES } from "./support/scenarios";
import { GAME_SCENES, PAGE_SCENES } from "./support/scenes";
import { expect, test } from "./support/table";

const pages = { ...PAGE_SCENES, ...LEAGUE_PAGES };

for (const [name, scene] of Object.entries({
  ...pages,
  ...GAME_SCENES,
  ...KNIGHTS_SCENES,
  ...SCENARIO_SCENES,
  ...LEAGUE_SCENES,
})) {
  test(`${name}: fits five sizes and passes axe`, async ({ table }) => {
    await scene(table);
    await checkScreen(table, !(name in pages));
  });
}

test("every part of the board is SVG and has a size, later pieces too (P05)", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { hand: "wheat wheat ore ore ore" } }));
  await table.play("red city 0,-1:N");
  await expect(page.locator("[data-piece='red city 0,-1:N']")).toBeVisible();
  await expect(page.locator("[data-hex][data-terrain]")).toHaveCount(19);
  await expect(page.locator("[data-hex][data-number]")).toHaveCount(18);
  const faulty = await page.locator(".board *").evaluateAll((parts) => {
    const isShape = (part: Element) => part.matches("use, image, path, circle, text, polygon");
    const isDrawn = (part: Element) =>
      part.getBoundingClientRect().width > 0 && part.getBoundingClientRect().height > 0;
    return parts
      .filter((part) => !(part instanceof SVGElement) || (isShape(part) && !isDrawn(part)))
      .map((part) => part.outerHTML);
  });
  expect(faulty).toEqual([]);
});
