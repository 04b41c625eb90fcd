import { playByHints, prefer, sitWithBots } from "./support/bots";
import { playCard, realm } from "./support/knights";
import { withMoves } from "./support/positions";
import { expect, type Table, test } from "./support/table";

const PLACE = /^-?\d,-?\d/;

/** Taps places and buttons in turn. "main" is the large button, and "cover" checks that one is down and lifts it. */
async function tapAll(table: Table, taps: (string | RegExp)[]): Promise<void> {
  for (const tap of taps) {
    if (tap === "cover") {
      await expect(table.page.locator("[data-cover]")).toBeVisible();
      expect(await table.shownHands()).toEqual({});
    }
    if (tap === "main" || tap === "cover") await table.tap(table.main);
    else if (typeof tap === "string" && PLACE.test(tap)) await table.tapPlace(tap);
    else await table.tap(tap);
  }
}

const moves = async (table: Table): Promise<string[]> => (await table.record()).moves;
const figurine = (table: Table, name: string) => table.page.locator(`[data-figurine='${name}']`);

test("the barbarians land, the weakest gives up a city, and the robber arrives", async ({ table, page }) => {
  const start = { rolled: false, realm: { ship: 6 } };
  await table.open(realm({ white: { walls: ["-1,0:N"] } }, { red: "" }, start));
  await expect(table.button(/^Barbarians/)).toHaveAccessibleName(
    "Barbarians: 1 step away, strength 4 against a defence of 3. Chen would lose a city.",
  );
  await expect(page.locator("[data-figure^=robber]")).toHaveCount(0);
  await table.tap("I'm Ada, roll");
  await expect(page.getByRole("log")).toContainText("The barbarians attacked, 4 against 3, and won.");
  await expect(table.button(/^Barbarians/)).toHaveAccessibleName(/ashore, strength 4 against a defence of 3/);
  await expect(table.ask).toHaveText("Chen, give up a city");
  expect(await table.shownHands()).toEqual({});
  await tapAll(table, ["0,0:N"]);
  await expect(table.detail).toHaveText("Pick a city of yours without a metropolis.");
  await tapAll(table, ["main"]);
  await expect(page.locator("[data-piece='white settlement -1,0:N']")).toBeVisible();
  await expect(page.locator("[data-figurine*=wall], [data-figurine*=active]")).toHaveCount(0);
  await expect(page.locator("[data-figure^=robber]")).toBeVisible();
  await expect(table.button(/^Barbarians: 7 steps away, strength 3/)).toBeVisible();
});

test("a knight displaces a rival's, whose owner retreats in plain sight, even after a reload", async ({
  table,
  page,
}) => {
  await table.sitDown(realm());
  await tapAll(table, ["1,0:N", "Move"]);
  await expect(table.main).toHaveText("Displace it");
  await table.tap(table.main);
  await page.reload();
  await expect(table.ask).toHaveText("Benedict, move your knight");
  expect(await table.shownHands()).toEqual({});
  await tapAll(table, ["main", "cover"]);
  expect(await moves(table)).toEqual(["red march 1,0:N 2,-1:S", "blue retreat 2,0:N"]);
  await expect(figurine(table, "red knight-strong 2,-1:S")).toBeVisible();
  await expect(figurine(table, "blue knight-basic-active 2,0:N")).toBeVisible();
});

test("knights are recruited, activated and promoted, a wall is built, and undo takes it back", async ({ table }) => {
  await table.sitDown(realm());
  await tapAll(table, [/^Knight:/, "-1,0:S", "main", /^Activate/, "Move"]);
  await expect(table.detail).toHaveText("A knight cannot act on the turn it was activated.");
  await table.tap("Why?");
  await expect(table.page.getByRole("dialog")).toContainText("activated");
  await tapAll(table, ["Close", /^Promote/, "Done", /^Wall:/, "main"]);
  expect(await moves(table)).toEqual([
    "red recruit -1,0:S",
    "red activate -1,0:S",
    "red promote -1,0:S",
    "red wall 0,0:N",
  ]);
  await expect(figurine(table, "red piece-wall 0,0:N")).toBeVisible();
  await table.tap("Undo");
  await expect(figurine(table, "red piece-wall 0,0:N")).toHaveCount(0);
  await expect(figurine(table, "red knight-strong-active -1,0:S")).toBeVisible();
});

test("a knight chases the robber", async ({ table }) => {
  await table.sitDown(realm({}, {}, { robber: "1,0" }));
  await tapAll(table, ["1,0:N", "Chase", "-1,-1", "main"]);
  expect((await moves(table)).join("; ")).toMatch(/^red chase 1,0:N; red robber -1,-1 white (wool|paper)$/);
});

test("level 5 takes a metropolis from its holder", async ({ table, page }) => {
  const houses = {
    red: { levels: { science: 3 } },
    blue: { levels: { science: 4 }, metropolises: { science: "1,1:N" } },
  };
  await table.sitDown(realm(houses, { red: "paper ".repeat(9), white: "" }));
  await tapAll(table, ["City improvements", "Improve science: 4 paper"]);
  await expect(page.locator("[data-track=science]")).toContainText("The metropolis, for good: 2 points.");
  await tapAll(table, ["Improve science: 5 paper", "main"]);
  expect(await moves(table)).toEqual(["red improve science", "red improve science 0,0:N"]);
  await expect(page.locator("[data-figurine*=metropolis]")).toHaveCount(1);
  await expect(figurine(table, "red piece-metropolis-science 0,0:N")).toBeVisible();
  await expect(table.button(/^Ada, red, 5 points/)).toBeVisible();
});

test("a card that would gain nothing says so", async ({ table, page }) => {
  await table.sitDown(realm({ red: { cards: ["mining", "irrigation"] } }));
  await table.tap("2 progress cards");
  await expect(page.locator("[data-card=mining]")).toContainText("It would gain you nothing now.");
  await expect(page.locator("[data-card=irrigation]").getByRole("img", { name: "2 wheat" })).toBeVisible();
});

/** Each card's word and name, the taps after Play (an only answer is chosen already), and the moves that they make. */
const CARDS: [string, string, (string | RegExp)[], string][] = [
  ["alchemist", "Alchemist", ["Red 5", "Yellow 3", "main"], "5 3; red event \\w+"],
  ["crane", "Crane", ["Trade", "main"], "trade"],
  ["engineer", "Engineer", ["main"], "0,0:N"],
  ["inventor", "Inventor", ["1,0", "0,-2", "0,-2"], "0,-2 1,0"],
  ["irrigation", "Irrigation", [], ""],
  ["medicine", "Medicine", ["-2,1:N"], "-2,1:N"],
  ["mining", "Mining", [], ""],
  ["roads", "Road Building", ["0,-1:SE", "main", "-2,1:E", "main"], "; red road 0,-1:SE; red road -2,1:E"],
  ["smith", "Smith", ["main"], "1,-1:S"],
  [
    "harbour",
    "Commercial Harbour",
    ["Benedict", "Wood", "main", "cover", "Coin", "main", "cover", "Dara", "Brick", "main", "Cancel"],
    "; red offer blue wood; blue give coin; red offer orange brick",
  ],
  ["master-merchant", "Master Merchant", ["main", /^Take ore/, /^Take coin/, "main"], "blue; red take ore coin"],
  ["merchant", "Merchant", ["1,-1", "main"], "1,-1"],
  [
    "fleet",
    "Merchant Fleet",
    ["Wool", "main", "Trade", "Give wool: 0", "Get coin: 0", "Bank: 2 wool for 1 coin"],
    "wool; red bank 2 wool coin",
  ],
  ["resource-monopoly", "Resource Monopoly", ["Ore", "main"], "ore"],
  ["trade-monopoly", "Trade Monopoly", ["Cloth", "main"], "cloth"],
  ["bishop", "Bishop", ["0,1", "main"], "0,1; red steal blue \\w+; red steal orange ore"],
  [
    "deserter",
    "Deserter",
    ["main", "main", "cover", "2,-1:S", "main"],
    "blue; blue desert 2,-1:S; red enlist 2,-1:S basic",
  ],
  ["diplomat", "Diplomat", ["-2,1:NE", "main", "0,-1:SE", "main"], "-2,1:NE; red road 0,-1:SE"],
  ["intrigue", "Intrigue", ["main", "main"], "2,-1:S; blue retreat 2,0:N"],
  ["saboteur", "Saboteur", ["cover", /^Discard wood/, /^Discard coin/, "main"], "; blue discard wood coin"],
  ["spy", "Spy", ["main", "main"], "blue; red seize mining"],
  ["warlord", "Warlord", [], ""],
  ["wedding", "Wedding", ["cover", /^Give wood/, /^Give wood/, "main"], "; blue give wood wood"],
];

for (const deck of [CARDS.slice(0, 9), CARDS.slice(9, 15), CARDS.slice(15)]) {
  test(`by taps: ${deck.map(([word]) => word).join(", ")}`, async ({ table }) => {
    for (const [word, name, taps, made] of deck) {
      const houses = { red: { cards: [word] }, blue: { cards: ["mining"] } };
      await table.sitDown(realm(houses, {}, { rolled: word !== "alchemist" }));
      await playCard(table, name);
      await tapAll(table, taps);
      expect((await moves(table)).join("; ")).toMatch(new RegExp(`^red play ${word} ?${made}$`));
    }
  });
}

test("a point is laid face up, a fifth card is given up in secret, and the Aqueduct pays", async ({ table, page }) => {
  const houses = {
    red: { levels: { science: 1 } },
    blue: { levels: { science: 3 }, cards: ["spy", "warlord", "fleet", "bishop"] },
  };
  const drawn = ["red roll 1 1", "red event science", "red progress science printer", "blue progress science smith"];
  await table.open(withMoves(realm(houses, {}, { rolled: false }), ...drawn));
  await expect(table.button(/^Ada, red, 4 points/)).toBeVisible();
  expect(await page.locator("main").innerHTML()).not.toMatch(/smith|warlord/i);
  await tapAll(table, ["cover", "Warlord", "main", "Ore", "main", "cover"]);
  await expect(table.detail).toContainText("You drew the Printer card.");
  await table.tap("Log");
  await expect(page.getByRole("dialog")).toContainText("Benedict gave up a politics card.");
  expect((await moves(table)).slice(4)).toEqual(["blue scrap warlord", "blue aqueduct ore"]);
});

test("a game against bots by the hints, and its review", async ({ table, page }) => {
  test.setTimeout(300_000);
  await prefer(page, { pace: "instant", mutes_offers: true });
  await sitWithBots(table, { ...realm(), rules: { preset: "knights", target: 6 } });
  await playByHints(table);
  expect((await moves(table)).join("; ")).toMatch(/red (activate|recruit|improve)/);
  await expect(page.locator(".stand-in")).toHaveCount(0);
  await table.tap(page.getByRole("link", { name: "Review" }));
  await expect(page.locator(".verdict")).toContainText("won on turn");
  await table.tap("Replay");
  await expect(page.locator("[data-figurine]").first()).toBeVisible();
});
