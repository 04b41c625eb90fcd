import { type GameRecord, positionOf, RESOURCES, skerry } from "./support/engine";
import { finishedGame, midGame, missedWin, NAMES, withMoves } from "./support/positions";
import { expect, type Table, test } from "./support/table";

async function review(table: Table, record: GameRecord): Promise<void> {
  await table.open(record);
  await table.tap(table.page.getByRole("link", { name: "Review" }));
  await expect(table.page.locator("h1")).toHaveText("Review");
}

const pieces = (page) => page.locator("[data-piece]");

test("an imported game is stepped through with its hands open, and played on from the middle", async ({
  table,
  page,
}) => {
  const record = finishedGame();
  await review(table, record);
  await table.tap("Replay");
  await expect(page.locator(".caption")).toContainText("won the game");
  await page.keyboard.press("Home");
  await expect(pieces(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await table.tap("Next move");
  await expect(pieces(page)).toHaveCount(2);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".caption")).toContainText("Turn 1:");
  await page.keyboard.press("End");
  await expect(page.getByRole("slider")).toHaveValue(String(record.moves.length));

  await page.getByRole("slider").fill("120");
  const moves = record.moves.slice(0, 120);
  for (const [seat, { hand }] of Object.entries(positionOf({ ...record, moves }).players)) {
    const held = RESOURCES.filter((card) => hand[card]).map((card) => `${hand[card]} ${card}`);
    const shown = await page.locator(`[data-open-hand=${seat}] .holding`).ariaSnapshot();
    expect(shown.match(/\d+ (wood|brick|wool|wheat|ore)/g) ?? []).toEqual(held);
  }
  await table.tap(/^Play on from here/);
  await expect(table.main).toBeVisible();
  expect((await table.record()).moves).toEqual(moves);
  expect((await table.record()).seed).not.toBe(record.seed);
});

test("a review leads to a rematch", async ({ table }) => {
  const record = finishedGame();
  await review(table, record);
  const place = await table.button("Rematch").boundingBox();
  await expect(table.page.getByRole("heading", { name: "How well each played" })).toBeVisible({ timeout: 60_000 });
  expect(await table.button("Rematch").boundingBox(), "it stays put").toEqual(place);
  await table.tap("Rematch");
  await expect(table.page.locator(".opening-order")).toBeVisible();
  expect(await table.record()).toMatchObject({ moves: [], seats: [...record.seats.slice(1), record.seats[0]] });
});

test("each chart has a table, and the luck and the ledger agree with the game", async ({ table, page }) => {
  const record = finishedGame();
  const players = record.seats.map((seat) => positionOf(record).players[seat]);
  const row = (title, name) => page.getByRole("table", { name: title }).getByRole("row", { name }).getByRole("cell");
  await review(table, record);
  await table.tap("Charts");
  await expect(row("Points", /^The end/)).toHaveText(players.map(({ points }) => `${points}`));
  const sizes = players.map(({ hand }) => `${RESOURCES.reduce((sum, card) => sum + hand[card], 0)}`);
  await expect(row("Where the cards went", /^In hand/)).toHaveText(sizes);
  for (const kind of RESOURCES) {
    const cells = await row("Kinds of card", new RegExp(`^${kind}`, "i")).allInnerTexts();
    const net = (cell) => cell.split(" ").reduce((sum, part) => sum + Number(part.replace("−", "-")), 0);
    expect(cells.map(net)).toEqual(players.map(({ hand }) => hand[kind]));
  }
  await page.getByLabel("Which cards are counted").selectOption("Production");
  await expect(row("Kinds of card", /^ore/i)).toHaveText(players.map(() => /^(\+\d+|0)$/));
  const sevens = record.moves.filter((move) => /roll (1 6|2 5|3 4|4 3|5 2|6 1)/.test(move)).length;
  await expect(row("Rolls", /^7 /).first()).toHaveText(`${sevens}`);
  await table.tap("Luck");
  await expect(page.locator("[data-luck]")).toHaveText(record.seats.map(() => /got .*cards? (than|as) expected/));
});

test("the review opens on a verdict, with turning points, marks and each seat's three decisions", async ({
  table,
  page,
}) => {
  const record = finishedGame();
  const { winner, players } = positionOf(record);
  await review(table, record);
  const verdict = page.locator(".verdict");
  await expect(verdict).toContainText(
    new RegExp(`^${NAMES[winner]} won on turn \\d+ with ${players[winner].points} points: `),
  );
  await expect(page.locator(".plot .pin")).toHaveCount(3);
  await expect(verdict).toContainText(/accura(cy|cies) of \d+%/, { timeout: 60_000 });
  const marks = (name) =>
    page.getByRole("table", { name: "How well each played" }).getByRole("row", { name }).getByRole("cell");
  await expect(marks(/^Accuracy/)).toHaveText(record.seats.map(() => /^\d+%$/));
  await expect(marks(/^Opening/)).toHaveText(record.seats.map(() => /^[A-E]$/));

  const point = page.getByRole("list", { name: "Turning points" }).getByRole("button").first();
  const [turn] = (await point.innerText()).match(/Turn \d+:/);
  await table.tap(point);
  await expect(page.locator(".caption")).toContainText(turn);

  await table.tap("Skill");
  for (const seat of record.seats) await expect(page.locator(`[data-decision^=${seat}]`)).toHaveCount(3);
  await table.tap(page.locator("[data-opening=blue]").getByText("Second corner"));
  await expect(page.locator(".review-board .heat")).toHaveText(["1", "2", "3"]);
  await expect(page.locator("[data-piece*=settlement]")).toHaveCount(6);
});

test("the replay plays by itself until a step is taken, and lists its moves", async ({ table, page }) => {
  await review(table, finishedGame());
  await table.tap("Replay");
  await table.tap("Play the moves");
  await expect(page.getByRole("slider")).toHaveValue("2");
  await table.tap("Previous move");
  const stopped = await page.getByRole("slider").inputValue();
  await page.waitForTimeout(1300);
  await expect(page.getByRole("slider")).toHaveValue(stopped);

  await table.tap("Moves");
  const list = page.getByRole("list", { name: "Moves" });
  await table.tap(list.getByRole("button", { name: /^Turn 30 / }));
  await expect(page.locator(".caption")).toContainText("Turn 30:");
  await page.keyboard.press("End");
  await expect(list.locator("[aria-current]")).toContainText("won the game");
  await expect(list.locator("[aria-current]")).toBeInViewport();
});

test("a mistake is found, tried again badly and then well, and shown", async ({ table, page }) => {
  await review(table, missedWin());
  await table.tap("Skill");
  const mistake = page.locator("[data-decision='red-0']");
  await expect(mistake).toContainText("End turn");
  await expect(mistake).toContainText("A better move wins the game this turn.");
  await expect(mistake).not.toContainText("city");
  await table.tap(mistake.getByText("Try again"));
  await table.tap("End turn");
  await expect(mistake).toContainText("That is the move that was played.");
  await table.tap(mistake.getByText("Try again"));
  for (const _ of ["preview", "confirm"]) await table.tapPlace("-2,1:N");
  await expect(mistake).toContainText("Well found");
  await table.tap(mistake.getByText("Show me"));
  await expect(mistake).toContainText("Better: Build a city");
  await expect(page.locator(".review-board .lit")).toBeVisible();
  await expect(page.locator(".review-board .ghost")).toBeVisible();
  expect((await table.record()).moves).toEqual(missedWin().moves);
});

test("the study can be cancelled, and goes on from where it stopped", async ({ table, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => post.call(this, message), window.lag ?? 300);
    };
  });
  await review(table, finishedGame());
  await table.tap("Skill");
  const done = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect.poll(done).toBeGreaterThan(0);
  await table.tap("Cancel");
  const stopped = await done();
  await page.waitForTimeout(700);
  expect(await done()).toBe(stopped);
  await page.evaluate("window.lag = 0");
  await table.tap("Go on");
  await expect(page.locator("[data-decision]")).toHaveCount(12, { timeout: 60_000 });
});

test("the fingerprint shown in play is the seed's, and an altered roll is caught", async ({ table, page }) => {
  const record = finishedGame();
  await table.open({ ...record, moves: [] });
  await table.tap("Menu");
  const fingerprint = await page.locator("dialog .fingerprint code").innerText();
  expect(skerry(["verify", "-"], JSON.stringify(record))).toContain(fingerprint);
  expect(await page.content()).not.toContain(record.seed);

  await review(table, record);
  await table.tap("Luck");
  await expect(page.locator(".fingerprint code")).toHaveText([fingerprint, record.seed]);
  await expect(page.locator(".finding")).toContainText("are the ones that the seed deals");

  const index = record.moves.findIndex((move) => /roll (\d) (?!\1)/.test(move));
  await review(table, {
    ...record,
    moves: record.moves.with(index, record.moves[index].replace(/(\d) (\d)/, "$2 $1")),
  });
  await table.tap("Luck");
  await expect(page.locator(".problem")).toContainText(`Move ${index + 1} is`);
});

test("a finished game's link opens its review in a fresh browser, unless it is cut short", async ({
  table,
  page,
  browser,
}) => {
  await table.open(finishedGame());
  await page.goto("/");
  await table.tap(page.getByRole("link", { name: /^Review: / }));
  const ending = await page.locator(".caption").textContent();
  await table.tap("Share");
  const link = await page.getByLabel("The game's link").inputValue();
  expect(link.length).toBeLessThan(2000);
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator(".caption")).toHaveText(ending);
  await friend.goto(link.slice(0, -20));
  await expect(friend.locator("h1")).toHaveText("Nothing to review");
  await friend.close();
});

test("an unfinished game's review is the same whatever is hidden in it", async ({ table, page }) => {
  const pages = [];
  // The bank is public, so the same cards change hands.
  for (const [hand, other, card, seed] of [
    ["ore ore", "wool wood", "point", "1"],
    ["wool wood", "ore ore", "knight", "2"],
  ]) {
    const players = { blue: { hand, cards: [card] }, white: { hand: other } };
    const record = withMoves(midGame(players, { rolled: false }), "red roll 3 5", "red end");
    await table.open({ ...record, seed: seed.repeat(64) });
    await table.tap("Menu");
    await table.tap("Luck so far");
    await expect(page.locator("[data-luck]")).toHaveCount(4);
    await page.goto(page.url().replace("/play/", "/review/"));
    const texts = [];
    for (const tab of ["Verdict", "Skill", "Replay", "Charts", "Luck", "Share"]) {
      await table.tap(tab);
      if (tab === "Verdict") await page.getByText("This goes by what is public").waitFor();
      texts.push((await page.locator("main").ariaSnapshot()).replace(/(\w{4} ){7}\w{4}|game=\w+/g, ""));
    }
    pages.push(texts);
  }
  expect(pages[0]).toEqual(pages[1]);
});

test("without dice the review says so, and shows the rest", async ({ table, page }) => {
  await review(table, finishedGame("strategy"));
  await table.tap("Luck");
  await expect(page.getByText("This game has no dice")).toBeVisible();
  await table.tap("Charts");
  await expect(page.locator(".review-tab h2")).toHaveText(["Points", "Where the cards went", "Kinds of card"]);
});

test("a second try that falls short is not shown in the colour of success", async ({ table, page }) => {
  const record = missedWin();
  Object.assign(record.start.players.red.hand, { wool: 1 });
  await review(table, record);
  await table.tap("Skill");
  const mistake = page.locator("[data-decision='red-0']");
  await table.tap(mistake.getByText("Try again"));
  await table.tap(/^Development card:/);
  await table.tap(table.main);
  await table.tap(mistake.getByText("Show me"));
  const colour = (words) => mistake.getByText(words).evaluate((line) => getComputedStyle(line).color);
  expect(await colour("Not yet")).not.toBe(await colour("Better:"));
});

test("a link that was percent-encoded on its way shows its own game, and never the reader's", async ({
  table,
  page,
}) => {
  await review(table, missedWin());
  await table.tap("Share");
  const link = await page.getByLabel("The game's link").inputValue();
  await table.open({ ...midGame(), title: "My own" });
  for (const equals of ["%3D", "%253D"]) {
    await page.goto("/");
    await page.goto(link.replace("#r=", `#r${equals}`));
    await expect(page.locator(".caption")).toContainText("The end");
  }
  await page.goto(link.replace("#r=", "#"));
  await expect(page.locator("h1")).toHaveText("Nothing to review");
  await page.goto("/play/#gme=12");
  await expect(page.locator("h1")).toHaveText("No game here");
});
