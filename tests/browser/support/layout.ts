// What every kind of screen must pass.

import AxeBuilder from "@axe-core/playwright";
import type axe from "axe-core";
import { expect, type Table } from "./table";

declare const window: { axe: typeof axe };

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

const findings = ({ violations }: axe.AxeResults): string[] =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

export async function checkScreen(table: Table, mustFit: boolean): Promise<void> {
  const { page } = table;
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
    expect.soft(await page.evaluate(layoutFaults, mustFit), `${width} by ${height}`).toEqual([]);
  }
}
