// What every kind of screen must pass.

import AxeBuilder from "@axe-core/playwright";
import axe from "axe-core";
import { expect, type Table } from "./table";

declare const window: { axe: typeof axe };

const SIZES = [
  [320, 568],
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
    // Seven in a row cannot each be 44 px wide on the narrowest phone.
    const row = control.closest(".hand, .terms") ?? control.parentElement;
    const least = innerWidth < 360 && row && row.children.length >= 7 ? 37.5 : 43.5;
    if (width < least || height < 43.5) faults.push(`${name} is ${width} by ${height}`);
    const canScroll = !mustFit || control.closest(".dialog-body, .side, .design-tab, .review-tab, .companion-body");
    if (left < 0 || right > innerWidth || (!canScroll && (top < 0 || bottom > innerHeight)))
      faults.push(`${name} is cut off`);
  }
  for (const line of scope.querySelectorAll(".ask")) {
    if (line.scrollWidth > line.clientWidth) faults.push(`"${line.textContent}" is clipped`);
  }
  for (const label of scope.querySelectorAll(".setting-text b")) {
    const words = document.createRange();
    words.selectNodeContents(label);
    const lines = new Set([...words.getClientRects()].map(({ top }) => Math.round(top))).size;
    if (lines > 1 + label.textContent.split(/[ -]/).length) faults.push(`"${label.textContent}" is broken up`);
  }
  for (const plate of scope.querySelectorAll(".plate")) {
    const { left, right } = plate.getBoundingClientRect();
    const areas = [...plate.querySelectorAll(".stat")].map((stat) => stat.getBoundingClientRect());
    if (areas.some((area) => area.width && (area.left < left - 1 || area.right > right + 1)))
      faults.push("a seat's counts overflow");
  }
  return faults;
}

/** The words that cannot all be read: outside the screen, their button, or whatever hides its overflow. */
function clippedWords(): string[] {
  const clipped = new Set<string>();
  const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const parent = text.parentElement;
    // What is cut short by design has the whole of it one tap away, or is a name of any length.
    const isExempt = parent?.closest("svg, .unseen, select, .ticker, bdi");
    if (!parent?.checkVisibility({ visibilityProperty: true }) || isExempt || !/\p{L}{2}/u.test(text.data)) continue;
    const range = document.createRange();
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let box: Element | null = parent; box; box = box.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      // It is hidden from the eye on purpose.
      if (width <= 1 && display !== "contents") break;
      const holds = box.matches("button, .button, .card, body");
      const hides = (overflow: string): boolean => holds || ["hidden", "clip"].includes(overflow);
      const isOutAcross = words.left < left - 1 || words.right > right + 1;
      // A line's box is a little higher than its letters.
      const isOutDown = words.top < top - 4 || words.bottom > bottom + 4;
      if (!scrollsAcross && hides(overflowX) && isOutAcross) clipped.add(`"${text.data}" by ${box.className}`);
      if (!scrollsDown && hides(overflowY) && isOutDown && box !== document.body) {
        clipped.add(`"${text.data}" below ${box.className}`);
      }
      scrollsAcross ||= overflowX === "auto" && !box.matches(".dialog-body, .design-tab, .review-tab, .companion-body");
      scrollsDown ||= overflowY === "auto";
    }
  }
  return [...clipped];
}

/** For words of other lengths than the English, at the size that the page has. */
export async function checkWordsFit({ page }: Table, mustFit: boolean, label: string): Promise<void> {
  const faults = [...(await page.evaluate(layoutFaults, mustFit)), ...(await page.evaluate(clippedWords))];
  expect.soft(faults, label).toEqual([]);
}

/** Those that axe leaves off by default are on too. */
const rules = Object.fromEntries(axe.getRules().map(({ ruleId }) => [ruleId, { enabled: true }]));

const findings = ({ violations }: axe.AxeResults): string[] =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

export async function checkScreen(table: Table, mustFit: boolean): Promise<void> {
  const { page } = table;
  await table.settle();
  await expect(page.locator("h1")).toHaveCount(1);
  const light = await new AxeBuilder({ page }).setLegacyMode().options({ rules }).exclude(".sprite").analyze();
  expect.soft(findings(light), "in the light").toEqual([]);
  // Only colours differ in the dark, and axe is in the page already.
  await page.emulateMedia({ colorScheme: "dark" });
  // The app follows a moment later, and axe must not read the colours as they change.
  await expect(page.locator("html")).toHaveAttribute("data-shade", "dark");
  await table.settle();
  const dark = await page.evaluate(() =>
    window.axe.run({ exclude: ".sprite" }, { runOnly: ["color-contrast", "color-contrast-enhanced"] }),
  );
  expect(dark.passes.map(({ id }) => id)).toContain("color-contrast-enhanced");
  expect.soft(findings(dark), "in the dark").toEqual([]);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(layoutFaults, mustFit), `${width} by ${height}`).toEqual([]);
  }
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const [width, height] of SIZES.slice(1)) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(layoutFaults, mustFit), `${width} by ${height}, text at 200%`).toEqual([]);
  }
}
