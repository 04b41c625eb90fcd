import { recordSpeech } from "./support/device";
import { newRecord } from "./support/engine";
import { crucible, midGame, withMoves } from "./support/positions";
import { expect, test } from "./support/table";
import { playToTheWin } from "./support/whole-game";

for (const [preset, name, verb] of [
  ["strategy", "Strategy Settlers", "bank"],
  ["crucible", "Clay Crucible", "card"],
]) {
  test(`${name} is played from the set-up to a win`, async ({ table, page }) => {
    test.setTimeout(300_000);
    await page.goto("/#new");
    await table.tap(page.locator(".preset", { hasText: name }));
    await expect(page.locator(".presets")).toContainText("an unofficial variant");
    await table.tap("2");
    await table.tap(page.locator("summary", { hasText: "Options" }));
    while ((await page.locator("output").first().innerText()) !== "4") await table.tap("Target: less");
    await table.tap("Friends");
    await table.tap("Start game");
    await expect(table.main).toBeVisible();
    const met = await playToTheWin(table, true);
    expect((await table.record()).rules).toEqual({ preset, target: 4, rulings: 2 });
    expect([met.has(verb), met.has("roll")]).toEqual([true, false]);
  });
}

test("an auction with secret picks and a bribe sets the turn order", async ({ table, page }) => {
  await table.open(newRecord("--preset strategy --seats 2 --rule auction=true"));
  for (const seat of ["red", "blue"]) {
    await expect(page.locator(`[data-cover=${seat}]`)).toBeVisible();
    await table.liftCover();
    await table.tap("Position 1: empty");
    await table.tap("Pick position 1");
  }
  await expect(table.button("Position 1: Red and Blue")).toBeVisible();
  const [first, second] = (await table.lastMove()).split(" ").slice(2);
  await table.tap("Position 2: empty");
  await table.tap("Bribe with ore");
  await table.tap("Put ore on 2");
  await table.tap("Position 2: empty, with 1 ore");
  await table.tap("Move to 2");
  await table.tap("Stay");
  await table.tap("Stay");
  await expect(table.ask).toHaveText(new RegExp(`^${first}, place a settlement`, "i"));
  expect((await table.position()).players[second].hand.ore).toBe(1);
});

test("a building's preview shows what it adds to the forecast, and turns are spoken", async ({ table, page }) => {
  const heard = await recordSpeech(page);
  const players = { red: { hand: "wheat wheat ore ore ore" }, blue: { progress: [29, 0, 0, 0, 0, 0] } };
  await table.sitDown(midGame(players, {}, { preset: "strategy" }));
  await table.tapPlace("-2,1:N");
  // Wood goes from 7 to 14 dots a turn, and wheat from 4 to 8.
  await expect(table.detail.getByRole("img", { name: "2 wood and 1 wheat" })).toBeVisible();
  await table.tap("Forecast");
  await expect(page.getByRole("dialog").getByRole("img", { name: /^31 in all: 14 wood/ })).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("img", { name: "wood: 29" })).toBeVisible();
  await table.tap("Close");
  await table.tap("Cancel");
  await table.tap("Menu");
  await table.tap(page.getByRole("switch", { name: "Speak each turn" }));
  await table.tap("Close");
  await table.tap("End turn");
  await expect.poll(heard).toEqual(["Benedict to play. Benedict, one wood."]);
});

test("a soldier halves large hands and robs anyone, and the open row moves up", async ({ table, page }) => {
  const players = { red: { cards: ["knight"], hand: "wool wheat ore" }, white: { hand: "wood ".repeat(8) } };
  const row = ["point", "plenty", "knight", "knight", "roads"];
  await table.sitDown(midGame(players, { row }, { preset: "strategy", development: "open-row" }));
  await table.tap(/^Development card:/);
  await expect(page.locator(".dock .open-row li")).toHaveText([
    "Victory Point",
    "Year of Plenty",
    "Soldier",
    "Soldier",
    "Road Building",
  ]);
  await table.tap("Buy a card");
  expect((await table.record()).moves).toEqual(["red buy point", expect.stringMatching(/^red reveal/)]);
  await table.tap("2 development cards");
  await table.tap("Play Soldier");
  await table.play("white discard wood wood wood wood");
  await table.play("red steal white");
});

test("a number card shows what it would pay, and the Ace brings the cards back and rests", async ({ table, page }) => {
  const record = crucible({ white: { hand: "wood ".repeat(9) } });
  const round = [
    "red card 4",
    "red end",
    "blue card 2",
    "blue end",
    "white card 2",
    "white end",
    "orange card 2",
    "orange end",
  ];
  await table.sitDown(withMoves(record, ...round));
  await expect(page.locator("[data-seat=red] .played")).toHaveText("4");
  await table.tap("Number 4");
  await expect(table.detail).toContainText("That card is on the table.");

  const before = await table.position();
  await table.tap("Number 5");
  await expect(page.locator(".lit")).toHaveCount(3);
  const promised = await page
    .locator("[data-seat]")
    .evaluateAll((all) => all.map((seat) => seat.querySelector(".weighed")?.title ?? "nothing"));
  await table.tap("Play the 5");
  const after = await table.position();
  const gain = (seat) =>
    Object.entries(after.players[seat].hand).map(([card, count]) => [count - before.players[seat].hand[card], card]);
  const paid = record.seats.map(
    (seat) =>
      gain(seat)
        .filter(([count]) => count)
        .map((kind) => kind.join(" "))
        .join(" and ") || "nothing",
  );
  expect(promised).toEqual(paid);
  expect(paid).not.toEqual(Array(4).fill("nothing"));

  await table.tap("Undo");
  await table.tap("Ace");
  await expect(table.detail).toContainText(/Chen \(\d+ cards\) would discard/);
  await table.tap("Play the Ace");
  await expect(page.locator("[data-seat=red] .played")).toHaveText("A");
  await expect(table.ask).toHaveText("Pass to Chen");
});

test("Clay Crucible on the beginner board is refused with its reason (B70)", async ({ table, page }) => {
  await page.goto("/#new");
  await table.tap("Beginner");
  await table.tap(page.locator(".preset", { hasText: "Clay Crucible" }));
  await expect(page.getByRole("alert")).toContainText("suit only the printed numbers");
});
