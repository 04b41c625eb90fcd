import { prefer, sitWithBots } from "./support/bots";
import { midGame, withMoves } from "./support/positions";
import { expect, test } from "./support/table";

const HANDS = { red: { hand: "ore ore wheat wheat" }, blue: { hand: "wool wool wool wheat wheat ore" } };
const OFFER = { terms: { give: ["wool"], take: ["ore"] }, answers: {} };
const moveCount = async (table) => (await table.record()).moves.length;

test("someone alone keeps their hand in view while the bots play at the chosen pace", async ({ table, page }) => {
  await prefer(page, { pace: "slow", mutes_offers: true });
  await sitWithBots(table, midGame(HANDS));
  await table.tap("End turn");
  await expect(table.ask).toHaveText("Benedict is playing…");
  expect(await table.shownHands()).toEqual({ red: [0, 0, 0, 2, 2] });
  await expect(page.locator("[data-target]")).toHaveCount(0);
  await expect(table.detail).toContainText("Benedict rolled");
  await table.tap("Skip ahead");
  await expect(table.ask).toHaveText(/^Ada, /);
});

test("bots answer an offer at once, and a deal can be made", async ({ table }) => {
  await sitWithBots(table, midGame(HANDS));
  await table.offer(["ore", "ore"], ["wool"]);
  await expect(table.page.locator("[data-rival=white]")).toContainText("declines");
  await expect(table.page.locator("[data-rival=white] .remark")).toHaveText("“I can't spare that.”");
  await expect(table.page.locator("[data-rival] .peek, [data-rival] .reply")).toHaveCount(0);
  await table.tap("Trade with Benedict");
  expect(await table.lastMove()).toBe("red trade blue ore ore for wool");
});

test("a bot's offer can be accepted, and one that is refused is remembered", async ({ table, page }) => {
  await prefer(page, { pace: "slow" });
  const game = midGame({ ...HANDS, blue: { hand: "wool wool wool wheat wheat ore ore" } }, { turn: "blue" });
  await sitWithBots(table, game, ["red"], { offer: OFFER });
  await expect(table.ask).toHaveText("Benedict would like to trade");
  await table.tap("Ada: Accept");
  await expect.poll(async () => (await table.record()).moves[0]).toBe("blue trade red wool for ore");

  await sitWithBots(table, game, ["red"], { offer: OFFER });
  await table.tap("No, thanks");
  const refused = () => JSON.parse(localStorage.getItem("skerry.game.bots")).table.refused;
  await expect.poll(() => page.evaluate(refused)).toEqual([["blue", OFFER.terms]]);
});

test("the bots' offers can be switched off from one of them", async ({ table, page }) => {
  await sitWithBots(table, midGame(HANDS, { turn: "blue" }), ["red"], { offer: OFFER });
  await table.tap("No more offers from bots");
  await expect(page.locator(".offer")).toHaveCount(0);
  await table.tap("Menu");
  await expect(page.getByRole("switch", { name: /^Offers from bots/ })).not.toBeChecked();
});

test("a bot has a name, a face and a leaning, and keeps a name that it is given", async ({ table, page }) => {
  await page.goto("/#new");
  await expect(page.locator(".character")).toHaveText(["Fond of long roads", "Fond of cities"]);
  await page.getByLabel("Player 3's name").fill("Robo");
  await table.tap("Start game");
  await expect(table.button(/^Tern, blue.*Medium bot, Fond of long roads/)).toBeVisible();
  await expect(page.locator("[data-seat=blue] use[href='#face-blue']")).toBeAttached();
  expect((await table.record()).names).toEqual({ blue: "Tern", white: "Robo" });
});

test("a seat passes to a bot and back in mid-game", async ({ table, page }) => {
  await prefer(page, { pace: "instant" });
  await table.open(withMoves(midGame(HANDS), "red end"));
  await table.tap("Menu");
  await page.getByLabel("Who plays Benedict").selectOption("Hard bot");
  await table.tap("Close");
  await expect(page.locator("[data-seat=blue] button")).toHaveAccessibleName(/Hard bot/);
  await expect.poll(() => moveCount(table)).toBeGreaterThan(1);
  await table.tap("Menu");
  await page.getByLabel("Who plays Benedict").selectOption("Person");
  await page.reload();
  await expect(table.ask).toHaveText(/^Pass to /);
  await expect(page.locator("[data-seat=blue] button")).not.toHaveAccessibleName(/bot/);
});

test("a hint previews the hard bot's move with its reason, and one tap plays it", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { hand: "wheat wheat ore ore ore" } }));
  await table.tap("Hint");
  await expect(table.detail).toHaveText(/^Hint: Build city\. .+\.\s*$/);
  await expect(page.locator(".target.chosen")).toHaveCount(1);
  await table.tap("Build city");
  expect(await table.lastMove()).toMatch(/^red city/);
});

test("the hint's button is busy until the hint has come", async ({ table, page }) => {
  await page.addInitScript(() => {
    const [post, released] = [
      Worker.prototype.postMessage,
      new Promise((release) => Object.assign(window, { release })),
    ];
    Worker.prototype.postMessage = function (message) {
      released.then(() => post.call(this, message));
    };
  });
  await table.sitDown(midGame({ red: { hand: "wheat wheat ore ore ore" } }));
  await table.tap("Hint");
  await expect(table.button("Hint")).toHaveAttribute("aria-busy", "true");
  await page.evaluate("release()");
  await expect(table.detail).toHaveText(/^Hint: /);
  await expect(table.button("Hint")).not.toHaveAttribute("aria-busy");
});

const BROKEN_WORKERS = {
  "cannot be made": "window.Worker = class { constructor() { throw new Error('no workers') } }",
  "fails to load": "window.Worker = class extends Worker { constructor() { super('/no-such-script.js') } }",
  "plays by other rules": `window.Worker = class {
    constructor() { setTimeout(() => this.onmessage({ data: "ready" })) }
    postMessage() { setTimeout(() => this.onmessage({ data: '{"Move":"blue city 0,0:N"}' })) }
  }`,
  "never replies": `window.Worker = class { terminate() {} };
    const wait = setTimeout;
    window.setTimeout = (action, delay) => wait(action, delay === 20000 ? 200 : delay)`,
};

for (const [fault, script] of Object.entries(BROKEN_WORKERS)) {
  test(`play goes on, and says so, if the worker ${fault} (P04)`, async ({ table, page }) => {
    await page.addInitScript(script);
    await prefer(page, { pace: "instant" });
    await sitWithBots(table, withMoves(midGame(), "red end"));
    await expect(table.main).toHaveText("Roll the dice");
    await expect(page.getByRole("alert")).toContainText("a simpler player stands in");
    expect((await table.record()).moves).toContain("orange end");
  });
}
