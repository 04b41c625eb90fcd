import { ALL_SCENES } from "./support/all-scenes";
import { checkScreen } from "./support/layout";
import { midGame } from "./support/positions";
import { expect, test } from "./support/table";

for (const { name, scene, mustFit } of ALL_SCENES) {
  test(`${name}: fits five sizes and passes axe`, async ({ table }) => {
    await scene(table);
    await checkScreen(table, mustFit);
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
