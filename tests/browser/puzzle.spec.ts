// The daily puzzle.

import { expect, test } from "./support/table";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-26T23:30"));

async function place(table, at) {
  await table.tapPlace(at);
  await table.tap(table.main);
}

test("a miss outlasts a reload, the answer is explained, and what is shared spoils nothing", async ({
  table,
  page,
}) => {
  await page.goto("/");
  await table.tap(page.getByRole("link", { name: "Daily puzzle" }));
  await expect(page.locator("[data-piece]")).toHaveCount(14);
  await place(table, "-2,2:N");
  await expect(page.getByText("There is a clearly better corner.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Try 2 of 3")).toBeVisible();
  await place(table, "-1,3:N");
  await expect(page.locator(".puzzle-steps li").first()).toContainText(/Best Build a settlement .* It has 8 dots\./);
  await expect(page.locator(".guide .lit")).toHaveCount(1);
  await table.tap("Share");
  await expect(page.getByText(/^Copied:/)).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Skerry puzzle 2026-12-26: Opening\. Solved on try 2 of 3\. Streak: 1 day\. http\S+\/puzzle\/#date=2026-12-26$/,
  );

  await table.tap(page.getByRole("link", { name: "Archive" }));
  await table.tap(page.getByRole("link", { name: "25 December 2026: Robber" }));
  await place(table, "0,2");
  await expect(page.locator(".outcome")).toContainText("Solved on try 1 of 3.");
  await table.tap(page.getByRole("link", { name: "Archive" }));
  await expect(page.locator(".calendar .solved")).toHaveCount(2);
  await expect(page.getByText("Streak: 1 day.")).toBeVisible();
});

test("three misses show the win, which can then be played but no longer counts", async ({ table, page }) => {
  await page.goto("/puzzle/#date=2026-12-24");
  for (const number of [1, 2, 3]) {
    await expect(page.getByText(`Try ${number} of 3`)).toBeVisible();
    await table.tap("End turn");
  }
  await expect(page.locator(".puzzle-steps li").last()).toContainText("You have 10 points");
  await table.tap("Play it again");
  await table.tap("Trade");
  await table.tap(/^Get wool:/);
  for (let given = 0; given < 3; given++) await table.tap(/^Give wheat:/);
  await table.tap(table.main);
  for (const at of ["-1,-2:SE", "-1,-2:E", "0,-3:S"]) await place(table, at);
  await expect(page.locator(".outcome")).toContainText("Not solved.");
});

test("a date that is misspelt or in the future says so", async ({ table, page }) => {
  for (const [date, heading] of [
    ["2026-02-30", "That is not a date"],
    ["christmas", "That is not a date"],
    ["2026-12-27", "Not yet"],
  ]) {
    await page.goto(`/puzzle/#date=${date}`);
    await expect(page.locator("h1")).toHaveText(heading);
  }
  await table.tap(page.getByRole("link", { name: "Go to today's puzzle." }));
  await expect(page.locator("h1")).toHaveText("Puzzle of 26 December 2026");
});
