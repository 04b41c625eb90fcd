// The companion at an ordinary game.

import { recordSpeech } from "./support/device";
import { gameNight } from "./support/league";
import { storeAll } from "./support/saves";
import { expect, test } from "./support/table";

test("on a known board it calls the cards, minds the robber, mends, and enters the result", async ({ table, page }) => {
  const heard = await recordSpeech(page);
  const call = page.locator(".announcement");
  await gameNight(table, ["Red", "Blue"], "Beginner board");
  await table.tap("8");
  expect(await heard()).toEqual(["Ada rolled 8. Ada, one wood. Blue, one wood."]);
  await table.tapPlace("-2,1:N");
  await table.tap("A city for Ada");
  await table.tap("7");
  await table.tapPlace("-2,1");
  await page.reload();
  await table.tap("8");
  await expect(call).toHaveText("Ada rolled 8. No cards this turn. The robber blocks Ada and Blue.");

  await table.tap("Menu");
  await table.tap("Mend an entry");
  await table.tap(/Ada built a city/);
  await page.getByLabel("When").selectOption({ label: "Set-up" });
  await table.tap("Confirm");
  await expect(page.locator(".amends")).toHaveText("For cards already handed out: Ada takes one wood.");

  await table.tap("Menu");
  await table.tap("Finish the game");
  await table.tap("Blue (2)");
  await expect(page.locator(".night-luck li")).toHaveCount(2);
  await table.tap("Play on");
  await table.tap("Menu");
  await table.tap("Finish the game");
  await table.tap("Ada (3)");
  await table.tap(page.getByRole("link", { name: "League" }));
  await expect(page.locator(".latest li")).toHaveText([/^Ada \(3\) beat Blue \(2\)\.At a real table/]);
  await table.tap(page.getByRole("link", { name: "Ada" }));
  await expect(page.getByRole("heading", { name: "Luck" })).toBeVisible();
});

test("with no board it rolls, and keeps the turns, the timer, the score and the histogram", async ({ table, page }) => {
  await gameNight(table, ["Red", "Blue", "White"], "None", "Deck");
  await table.tap("Roll for Ada");
  const first = await page.locator(".announcement").innerText();
  await table.tap("Take back the last entry");
  await table.tap("Roll for Ada");
  await expect(page.locator(".announcement")).toHaveText(first, { useInnerText: true });
  await table.tap("Roll for Blue");
  await expect(page.locator("h1")).toHaveText("Blue's turn");
  await expect(page.getByRole("timer")).toHaveText("0:01");
  await expect(page.locator(".rolls")).toHaveAccessibleName(/2 rolls/);

  await table.tap(/^White and 2 points/);
  await table.tap(page.getByRole("switch", { name: "Longest Road" }));
  for (let point = 0; point < 6; point++) await table.tap("Points: more");
  await table.tap("Close");
  await expect(page.getByText("White has enough points.")).toBeVisible();
  await page.goto("/table/");
  await expect(table.button("White, 10 points and Longest Road")).toBeVisible();
});

test("a newer version's game is kept until the table asks for another", async ({ table, page }) => {
  await storeAll(page, { night: '{"format":2}' });
  await table.tap(page.getByRole("link", { name: "Table companion" }));
  await table.tap("Put it aside and start another");
  await expect(table.button("With dice")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("skerry.night-unread"))).toBe('{"format":2}');
});
