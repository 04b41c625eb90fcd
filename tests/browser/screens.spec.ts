import AxeBuilder from "@axe-core/playwright";
import { KNIGHTS_SCENES } from "./support/knights";
import { midGame } from "./support/positions";
import { GAME_SCENES, PAGE_SCENES } from "./support/scenes";
import { expect, test } from "./support/table";

const SIZES = [
  [360, 640],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
];

/** What is wrong with the layout. A game's screen must fit whole; a page may scroll down. */
async function layoutFaults(mustFit: boolean): Promise<string[]> {
  // The page hears of its new size with the next frame.
  await new Promise(requestAnimationFrame);
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (mustFit && scrollHeight > innerHeight)) faults.push("the page scrolls");
  const scope = document.querySelector("dialog") ?? document;
  for (const control of scope.querySelectorAll<HTMLElement>("button, a.button, select, input:not(.unseen)")) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    const { width, height, left, top, right, bottom } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (Math.min(width, height) < 43.5) faults.push(`${name} is ${width} by ${height}`);
    const canScroll = !mustFit || control.closest(".dialog-body, .side, .design-tab, .review-tab, .companion-body");
    if (left < 0 || right > innerWidth || (!canScroll && (top < 0 || bottom > innerHeight)))
      faults.push(`${name} is cut off`);
  }
  for (const line of scope.querySelectorAll(".ask")) {
    if (line.scrollWidth > line.clientWidth) faults.push(`"${line.textContent}" is clipped`);
  }
  return faults;
}

const findings = ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

for (const [name, scene] of Object.entries({ ...PAGE_SCENES, ...GAME_SCENES, ...KNIGHTS_SCENES })) {
  test(`${name}: fits five sizes and passes axe`, async ({ table, page }) => {
    await scene(table);
    await table.settle();
    await expect(page.locator("h1")).toHaveCount(1);
    const light = await new AxeBuilder({ page }).setLegacyMode().exclude(".sprite").analyze();
    expect(findings(light), "in the light").toEqual([]);
    // Only colours differ in the dark, and axe is in the page already.
    await page.emulateMedia({ colorScheme: "dark" });
    const dark = await page.evaluate(() => window.axe.run({ exclude: ".sprite" }, { runOnly: "color-contrast" }));
    expect(dark.passes.map(({ id }) => id)).toEqual(["color-contrast"]);
    expect(findings(dark), "in the dark").toEqual([]);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults, !(name in PAGE_SCENES)), `${width} by ${height}`).toEqual([]);
    }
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
