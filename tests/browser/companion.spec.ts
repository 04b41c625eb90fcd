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
const next = (table: Table) => table.tapAt(180, 340);
const back = (table: Table) => table.tapAt(300, 300);
const build = (table: Table) => table.tapAt(60, 300);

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
    expect(await heard()).toEqual(words === N30[0] ? [words] : ["(cancel)", words]);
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
  const note = "If turns up to 11 are paid, only this is left to do: Red takes one wood.";
  await expect(amends).toHaveText(note);
  expect((await heard()).at(-1)).toBe(note);
  await page.reload();
  await expect(amends).toHaveText(note);
  await expect(shown).toHaveText(N30[8]);
  expect(await heard()).toEqual([]);
  await next(table);
  await next(table);
  const again = (words) => `${words.replace("play.", "play. These cards were called out before.")} ${note}`;
  expect(await heard()).toEqual([again(N30[9]), "(cancel)", again("White to play. Red, one wood.")]);
  await expect(page.getByText("These cards were called out before.")).toBeVisible();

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
  await expect(page.getByText("These cards were called out before.")).toBeHidden();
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
  await expect(page.locator(".amends")).toContainText("only this is left to do: Red takes one brick.");
  await build(table);
  await table.tap("Mend");
  await table.tap(/^Turn 9, Red/);
  await table.tapPlace("-2,1:N");
  await table.tap("Confirm");
  await expect(shown).toHaveText("White to play. Red, one wood.");
  await expect(page.locator(".amends")).toContainText(
    "If turns up to 11 are paid, only this is left to do: Red takes one wood and gives back one brick.",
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
  expect(await heard()).toEqual([expect.stringMatching(/^Kate \(en-GB\): Blue to play/)]);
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

test("two voices with one name can both be picked, and passed", async ({ table, page }) => {
  const heard = await recordSpeech(page);
  await page.goto("/table");
  await expect(table.button("Next voice")).toBeVisible();
  await page.evaluate(`speechSynthesis.voices = [{ name: "Eddy", lang: "en-GB" }, { name: "Eddy", lang: "en-US" }];
    speechSynthesis.onvoiceschanged()`);
  for (const _ of [1, 2]) await table.tap("Next voice");
  await table.tap("Eddy 2: hear a sample");
  expect(await heard()).toEqual([expect.stringMatching(/^Eddy \(en-US\)/)]);
  await table.tap("Next voice");
  await expect(table.button("No voice: hear a sample")).toBeVisible();
});

test("the rates are a tap away in mid-game, and a colour that leaves keeps its entries", async ({ table, page }) => {
  await seatTheTable(table, COLOURS, "Beginner board");
  await table.tap("Go");
  for (const _ of [1, 2]) await next(table);
  await build(table);
  await page.getByLabel("Who builds").selectOption("orange");
  await page.getByLabel("When it was built").selectOption("2");
  await expect(page.getByLabel("Who builds")).toHaveValue("orange");
  await table.tapPlace("-1,2:N");
  await table.tap("Confirm");
  // On a short screen the chart's last rows give way to the notes.
  await page.setViewportSize({ width: 390, height: 844 });
  const chart = await page.locator(".chart").ariaSnapshot();

  await table.tap("Rules, voice and new game");
  await table.tap("Players and starting rates");
  for (const _ of ["leaves", "comes back"]) {
    await table.tap("Back to the players");
    await table.tap(/^Orange/);
    await table.tap("Start game");
  }
  await table.tap("Go");
  await expect(page.locator("h1")).toHaveText("Turn 3");
  expect(await page.locator(".chart").ariaSnapshot()).toBe(chart);
});

test("an erased game can be brought back", async ({ table, page }) => {
  await seatTheTable(table, COLOURS, "Beginner board");
  await table.tap("Go");
  await next(table);
  await table.tap("Rules, voice and new game");
  await table.tap("New game");
  await table.tap("Erase this game?");
  await page.reload();
  await table.tap(page.getByText("Recently deleted"));
  await table.tap("Bring back An earlier game");
  await expect(page.locator("h1")).toHaveText("Turn 2");
});

test.describe("installed on iOS 17", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148" });

  test("a wake lock that is granted and ignored is not claimed", async ({ table, page }) => {
    await recordWakeLock(page);
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await seatTheTable(table, COLOURS, "Beginner board");
    await table.tap("Go");
    await table.tap("Rules, voice and new game");
    await expect(page.getByRole("dialog")).toContainText(/not keeping the screen awake.*Auto-Lock/);
  });
});

test("each stored game that cannot be read is kept, once", async ({ page }) => {
  const texts = ['{"format":2}', '{"format":3}'];
  await page.goto("/table/#steady");
  for (const text of [...texts, texts[1]]) {
    await page.evaluate((text) => localStorage.setItem("skerry.companion", text), text);
    await page.reload();
    await expect(page.getByLabel("Board")).toBeVisible();
  }
  const kept = () => Object.entries(localStorage).flatMap(([key, text]) => (key.includes("unread") ? [text] : []));
  expect((await page.evaluate(kept)).sort()).toEqual(texts);
});
