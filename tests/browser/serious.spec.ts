// The duel, rated games, the clock and resigning.

import { prefer, sitWithBots } from "./support/bots";
import { midGame } from "./support/positions";
import { test as roomTest } from "./support/room";
import { expect, test } from "./support/table";

const TIMED = { clock: { turn: 30, reserve: 10 } };

async function resign(table) {
  await table.tap("Menu");
  await table.tap("Resign");
  await table.tap(/^Give up as/);
}

test("a rated duel starts in two taps, allows no help, and a resignation counts once", async ({ table, page }) => {
  await prefer(page, { pace: "instant" });
  await page.goto("/");
  await table.tap(page.getByRole("link", { name: "Duel" }));
  await table.tap(/^Hard bot/);
  await expect(table.ask).toHaveText(/^Red, place/);
  const rules = { target: 15, hand_limit: 9, production: "deck", friendly_robber: true, player_trades: false };
  expect((await table.record()).rules).toEqual({ preset: "advanced", rulings: 2, ...rules });
  await table.button("Hint").dispatchEvent("click");
  await expect(table.detail).toHaveText("This game is played without hints.");
  await table.tap("Menu");
  await expect(page.getByRole("switch", { name: /Open hands/ })).toBeDisabled();
  await expect(
    page.getByRole("combobox", { name: /^Who plays/ }).or(page.getByRole("link", { name: "Review" })),
  ).toHaveCount(0);
  await expect(table.button("Export game")).toHaveCount(0);
  const unfinished = await page.evaluate(() => localStorage.getItem(`skerry.game.${location.hash.split("=")[1]}`));
  await table.tap("Close");
  await page.goto("/review/");
  await expect(page.getByText("This game can be reviewed once it is over.")).toBeVisible();

  await page.goto("/play/");
  await resign(table);
  await expect(table.detail).toHaveText("Red resigned.");
  const news = page.getByText(/^Red's rating went from 1500 to 14\d\d\.$/);
  const first = await news.innerText();
  await page.goto("/");
  await table.pickFile(unfinished);
  await resign(table);
  await expect(news).toHaveText(first);
  await table.tap(page.getByRole("link", { name: "League" }));
  await expect(page.getByRole("row", { name: /^Red/ }).getByRole("cell")).toHaveText(["1", /^0/, /^14\d\d± \d+$/]);
});

test("deleting a rated game is a loss, unless that is undone", async ({ table, page }) => {
  await sitWithBots(table, midGame(), ["red"], { conduct: { is_rated: true } });
  await page.goto("/");
  await table.tap(/^Rename, export or delete/);
  await expect(page.getByRole("dialog")).toContainText("counts as a loss");
  await table.tap("Delete");
  const stored = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("result.")).length);
  await expect.poll(stored).toBe(1);
  await table.tap("Undo");
  await expect.poll(stored).toBe(0);
});

test("the clock outlasts a reload, waits while the page is away, and ends the turn", async ({ table, page }) => {
  await page.clock.install();
  await sitWithBots(table, midGame({ red: { hand: "wood brick" } }), ["red", "blue"], { conduct: TIMED });
  const clock = page.locator("[data-clock=red]");
  await page.clock.runFor(15_000);
  await page.reload();
  await expect(clock).toHaveText(/^0:[01]\d\+0:10$/);

  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await hide(true);
  await page.clock.runFor(60_000);
  await hide(false);
  await expect(clock).toHaveText(/^0:\d\d\+0:10$/);
  expect((await table.record()).moves).toEqual([]);

  await page.clock.runFor(28_000);
  await expect(table.detail).toHaveText("Time was up, so a harmless move was made for Ada.");
  expect((await table.record()).moves).toEqual(["red end"]);
  await expect(clock).toHaveText("+0:00");
});

test("someone who comes back to their turn is told that time ran out on the last", async ({ table, page }) => {
  await prefer(page, { pace: "instant", mutes_offers: true });
  await page.clock.install();
  await sitWithBots(table, midGame(), ["red"], { conduct: { clock: { turn: 30, reserve: 0 } } });
  await page.clock.runFor(31_000);
  await expect(table.main).toHaveText("Roll the dice");
  await expect(table.detail).toContainText("Time was up, so a harmless move was made for Ada.");
});

test("the switches reach the game, and its menu says so", async ({ table, page }) => {
  await page.goto("/#new");
  await table.tap("Friends");
  await table.tap(page.getByText("Serious play"));
  for (const name of ["Hints", "Undo", "Card tracker"])
    await table.tap(page.getByRole("switch", { name, exact: true }));
  await table.tap("Beginner");
  await table.tap("Start game");
  await table.tap("Undo");
  await expect(table.detail).toHaveText("This game is played without undo.");
  await page.keyboard.press("d");
  await expect(page.getByRole("switch", { name: /Card tracker/ })).toBeDisabled();
  await table.tap("Close");
  await table.tap("Menu");
  await expect(page.getByRole("dialog")).toContainText("No hints. No undo. No card tracker.");
});

roomTest("a duel across devices has one clock, and one result on each of them", async ({ party }) => {
  const host = await party.device();
  await host.page.goto(`${party.address}#duel`);
  await host.page.getByLabel("Your name").fill("Ada");
  await host.tap(host.page.getByRole("switch", { name: /^Clock/ }));
  await host.tap(host.page.getByRole("link", { name: "Invite a friend" }));
  await party.readLink(host);
  const guest = await party.join(host, "Ben", "Blue");
  await host.tap("Start game");
  await expect(guest.page.locator(".clock.running")).toHaveText(/^0:5\d\+5:00$/);
  await host.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(guest.page.locator(".clock.running")).toHaveCount(0);
  const front = await host.page.context().newPage();
  await front.goto(party.address);
  await front.getByRole("button", { name: /^Forget the room/ }).tap();
  await expect(front.locator(".forgetting")).toContainText("The room stays open until this rated game is over.");
  await expect(front.getByRole("button", { name: "Forget it" })).toHaveCount(0);
  await front.getByRole("button", { name: /^Rename, export or delete/ }).tap();
  await expect(front.getByRole("dialog")).toContainText("The room stays open");
  await expect(front.getByRole("button", { name: "Delete", exact: true })).toHaveCount(0);

  await resign(guest);
  await expect(guest.page.getByText("wins by resignation")).toBeAttached();
  const news = /^(Ada's rating went from 1500 to 15\d\d\. ?|Ben's rating went from 1500 to 14\d\d\. ?){2}$/;
  for (const phone of [host, guest]) await expect(phone.page.getByText(news)).toBeVisible();
  const resultsOf = async (phone) => Object.keys(await phone.stored()).filter((key) => key.includes("result."));
  expect(await resultsOf(guest)).toEqual([(await resultsOf(host))[0]]);
});

roomTest(
  "a bot plays on for a guest who resigns, and the guest has the seat again in the rematch",
  async ({ party }) => {
    const host = await party.open(midGame());
    const guest = await party.join(host, "Ben", "Benedict");
    await resign(guest);
    await expect(host.button(/^Benedict,.*Medium bot/)).toBeVisible();
    await host.tap("Menu");
    await expect(host.page.getByLabel("Who plays Benedict")).toBeDisabled();
    await host.tap("Close");
    for (let left = 3; left > 0; left--) {
      await host.liftCover();
      await resign(host);
      if (left > 1) await expect(host.ask).toHaveText(/Chen|Dara/);
    }
    await host.tap("Rematch");
    await expect(guest.ask).toHaveText(/^Benedict, /);
  },
);
