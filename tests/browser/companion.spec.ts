import { recordSpeech, recordWakeLock } from "./support/device";
import { seatTheTable } from "./support/scenes";
import { expect, type Table, test } from "./support/table";

const COLOURS = ["Red", "Blue", "White", "Orange"];
const KINDS = ["Wood", "Brick", "Wool", "Wheat", "Ore"];
const N29 = [
  [7, 5, 1, 4, 3],
  [5, 4, 6, 3, 2],
  [4, 5, 4, 1, 5],
  [4, 3, 3, 8, 2],
];
const N30 = [
  "Red to play. No cards this turn.",
  "Blue to play. No cards this turn.",
  "White to play. No cards this turn.",
  "Orange to play. Orange, one wheat.",
  "Red to play. Red, one wood. Blue, one wool.",
  "Blue to play. Blue, one wood. White, one brick and one ore. Red, one brick.",
  "White to play. No cards this turn.",
  "Orange to play. Orange, one wood and one wheat. Red, one wheat. Blue, one brick. White, one wood and one wool.",
  "Red to play. Red, one wood.",
  "Blue to play. Blue, one wool and one wheat. Orange, one brick and one wool. Red, one ore.",
];

async function enter(table: Table, dots: number[]): Promise<void> {
  for (const [index, kind] of KINDS.entries()) {
    const column = table.page.getByRole("radiogroup", { name: kind });
    await table.tap(column.getByRole("radio", { name: String(dots[index]), exact: true }));
  }
}

// The zones are tapped far from their labels.
const next = (table: Table) => table.page.touchscreen.tap(180, 340);
const back = (table: Table) => table.page.touchscreen.tap(300, 300);
const build = (table: Table) => table.page.touchscreen.tap(60, 300);

test("the companion speaks N30, mends a forgotten city, and survives a reload", async ({ table, page }) => {
  const heard = await recordSpeech(page);
  const [shown, amends] = [page.locator(".announcement"), page.locator(".amends")];
  await seatTheTable(table, ["Red", "Green", "Blue", "White", "Green", "Orange"], "None");
  for (const [index, colour] of COLOURS.entries()) {
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(colour);
    await enter(table, N29[index]);
    await table.tap("Next player");
  }
  await table.tap("Go");
  await expect(page.locator(".chart tbody tr")).toHaveCount(11);
  await expect(page.getByRole("img", { name: "20 in all: 7 wood, 5 brick, 1 wool, 4 wheat and 3 ore" })).toBeVisible();
  for (const words of N30) {
    await expect(shown).toHaveText(words);
    expect(await heard()).toEqual(["(cancel)", words]);
    await next(table);
  }
  await expect(shown).toHaveText("White to play. No cards this turn.");

  // N32: Red built a city on turn 9, and nobody entered it.
  await back(table);
  await back(table);
  await build(table);
  await enter(table, [7, 0, 0, 4, 0]);
  await table.tap("Confirm");
  await expect(shown).toHaveText(N30[8]);
  await expect(amends).toHaveText("If turns up to 11 are paid, only this is left to do: Red takes one wood.");
  await page.reload();
  await expect(shown).toHaveText(N30[8]);
  expect(await heard()).toEqual([]);
  await next(table);
  await next(table);
  expect(await heard()).toEqual(["(cancel)", N30[9], "(cancel)", "White to play. Red, one wood."]);

  for (const [way, words] of [
    ["Cancel", "White to play. Red, one wood."],
    ["Remove", "White to play. No cards this turn."],
  ]) {
    await build(table);
    await table.tap("Mend");
    await table.tap("Turn 9, Red: 7 wood and 4 wheat");
    await table.tap(way);
    await expect(shown).toHaveText(words);
  }
  await expect(amends).toContainText("Red gives back one wood.");
  await next(table);
  await expect(amends).toBeHidden();
});

test("a forgotten building is entered for its turn, and a wrong corner is moved", async ({ table, page }) => {
  const shown = page.locator(".announcement");
  await seatTheTable(table, COLOURS, "Beginner board");
  await table.tap("Go");
  for (let turn = 1; turn < 11; turn++) await next(table);
  await build(table);
  await page.getByLabel("When it was built").selectOption("9");
  await expect(page.locator("[data-target='0,-2:S']"), "beside a settlement").toHaveCount(0);
  await table.tapPlace("0,-1:N");
  await table.tap("Confirm");
  await build(table);
  await table.tap("Mend");
  await table.tap(/^Turn 9, Red/);
  await table.tapPlace("-2,1:N");
  await table.tap("Confirm");
  await expect(shown).toHaveText("White to play. Red, one wood.");
  await expect(page.locator(".amends")).toHaveText(
    "If turns up to 11 are paid, only this is left to do: Red takes one wood.",
  );

  await table.tap("Rules, voice and new game");
  await table.tap("How to play");
  await table.tap(page.getByRole("link", { name: "All entries" }));
  await table.tap(page.getByRole("link", { name: "Back to the game" }));
  await expect(shown).toHaveText("White to play. Red, one wood.");
});

test("with a board, a tap on a corner counts its dots", async ({ table, page }) => {
  await seatTheTable(table, COLOURS, "Beginner board");
  const dots = page.locator(".dots-so-far");
  await expect(dots).toHaveText("Dots: 7 wood, 5 brick, 1 wool, 4 wheat and 3 ore");
  await table.tapPlace("0,-1:N");
  await expect(dots).toHaveText("Dots: 7 wood and 4 wheat");
  await table.tap("Go with Red unfinished");
  await table.tap("Build");
  await table.tapPlace("-2,1:N");
  await table.tap("Confirm");
  await expect(page.getByRole("img", { name: "22 in all: 14 wood and 8 wheat" })).toBeVisible();
  await table.tap("Starting rates");
  await expect(dots).toHaveText("Dots: 7 wood and 4 wheat");
});

test("voices that come late can be picked and heard, and a stalled utterance is cut off (P11)", async ({
  table,
  page,
}) => {
  const heard = await recordSpeech(page);
  await page.clock.install();
  await page.goto("/table");
  await expect(table.button("Usual voice: hear a sample")).toBeVisible();
  await page.evaluate(`speechSynthesis.voices = [{ name: "Kate", lang: "en-GB" }]; speechSynthesis.onvoiceschanged()`);
  await table.tap("Next voice");
  await table.tap("Kate: hear a sample");
  expect(await heard()).toEqual(["(cancel)", expect.stringMatching(/^Kate: Blue to play/)]);
  await page.clock.fastForward(60_000);
  expect(await heard()).toEqual(["(cancel)"]);
});

test("it works with no speech and no wake lock at all", async ({ table, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "speechSynthesis", { value: undefined });
    Object.defineProperty(navigator, "wakeLock", { value: undefined });
  });
  await seatTheTable(table, COLOURS, "Beginner board");
  await table.tap("Go");
  await next(table);
  await expect(page.locator(".announcement")).toHaveText(N30[1]);
  await table.tap("Rules, voice and new game");
  await table.tap("Soldiers");
  await expect(page.getByRole("dialog", { name: /Soldier/ })).toContainText("discard");
});

test("the wake lock is asked for again on return, and on the next tap if refused (P12)", async ({ table, page }) => {
  await recordWakeLock(page);
  await seatTheTable(table, COLOURS, "Beginner board");
  await table.tap("Go");
  await table.tap("Rules, voice and new game");
  const claim = page.getByText(/awake/);
  await expect(claim).toHaveText("The screen is being kept awake.");
  await page.evaluate(`const lock = navigator.wakeLock; lock.grants = false; lock.requests = 0; lock.held.onrelease();
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))`);
  await expect(claim).toHaveText("This browser is not keeping the screen awake.");
  expect(await page.evaluate("navigator.wakeLock.requests")).toBe(1);
  await page.evaluate("navigator.wakeLock.grants = true");
  await table.tap(claim);
  await expect(claim).toHaveText("The screen is being kept awake.");
});
