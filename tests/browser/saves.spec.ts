import { readFileSync } from "node:fs";
import { newRecord, playedGames } from "./support/engine";
import { midGame, withMoves } from "./support/positions";
import { expect, Table, test } from "./support/table";

const stored = () =>
  JSON.stringify(
    Object.entries(localStorage)
      .filter(([key]) => !key.startsWith("skerry.cache."))
      .sort(),
  );

test("a reload in mid-discard keeps who still owes, and the cards already chosen", async ({ table, page }) => {
  const hands = { red: { hand: "ore ".repeat(8) }, white: { hand: "wood wool ".repeat(4) } };
  await table.open(withMoves(midGame(hands, { rolled: false }), "red roll 3 4"));
  await table.play("red discard ore ore ore ore");
  await table.liftCover();
  await table.tap(/^Discard wool/);
  await page.reload();
  await expect(table.ask).toHaveText("Pass to Chen");
  await table.liftCover();
  await expect(table.main).toHaveText("Choose 3 more");
  expect(await table.shownHands()).toEqual({ white: [4, 0, 3, 0, 0] });
});

test("a reload between a set-up settlement and its road asks for that road (R32)", async ({ table, page }) => {
  const targets = () => page.locator("[data-target]").evaluateAll((all) => all.map((one) => one.dataset.target));
  await table.open(newRecord("--seats 2"));
  await table.play("red settle 0,0:N");
  const before = await targets();
  await page.reload();
  await expect(table.ask).toHaveText("Red, place a road");
  expect(before).toHaveLength(3);
  expect(await targets()).toEqual(before);
});

test("a reload keeps an offer, its answers and a half-written counter-offer", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { hand: "ore" }, blue: { hand: "wool" } }));
  await table.offer(["ore"], ["wool"]);
  await table.tap("Benedict: Accept");
  await table.tap("Chen: Counter");
  await table.tap(/^Give wheat/);
  await page.reload();
  await expect(table.button("Give wheat: 1")).toBeVisible();
  await table.tap("Cancel");
  await table.tap("Trade with Benedict");
  expect(await table.lastMove()).toBe("red trade blue ore for wool");
});

test("a saved game can be continued, renamed, exported, deleted and brought back", async ({ table, page }) => {
  const title = "<b>Fri</b> & 日";
  await table.open(midGame());
  await table.play("red end");
  const record = await table.record();
  await page.goto("/");
  await table.tap(/^Rename, export or delete/);
  await page.getByLabel("Name of the game").fill(title);
  await table.tap("Rename");
  await expect(page.locator(".saved b")).toHaveText(title);

  await table.tap(/^Rename, export or delete/);
  const [download] = await Promise.all([page.waitForEvent("download"), table.tap("Export")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({ ...record, title });
  await table.tap("Delete");
  await expect(page.locator(".saved li")).toHaveCount(0);
  await table.tap("Undo");
  await table.tap(page.getByRole("link", { name: /^Continue/ }));
  await expect(table.ask).toHaveText("Pass to Benedict");
});

test("a bad file is named with its cause, and nothing saved is touched", async ({ table, page }) => {
  await table.open(midGame());
  await page.goto("/");
  const before = await page.evaluate(stored);
  const good = JSON.stringify(midGame());
  const files: [string | Buffer, string][] = [
    ["", "the file is empty"],
    [good.slice(0, 200), "cut off"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), "not text"],
    ["[1, 2]", "not a game record"],
    [good.replace('"format":1', '"format":9'), "format 9"],
    [good.replace('"target"', '"targt"'), "targt"],
    [JSON.stringify(withMoves(midGame(), "red end", "red end")), "move 2 (red end): it is Blue's move (rule B18)"],
  ];
  for (const [content, cause] of files) {
    await table.pickFile(content, "bad.json");
    await expect(page.getByRole("alert")).toContainText("bad.json was not imported");
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await page.evaluate(stored)).toBe(before);
});

test("a damaged save is kept and named, and the others still open", async ({ table, page }) => {
  await table.open(midGame());
  await page.evaluate(() => localStorage.setItem("skerry.game.broken", '{"format":1,"pla'));
  await page.goto("/");
  await expect(page.locator(".saved li")).toHaveText([/Ada/, /cannot be opened.*damaged/]);
  await page.goto("/play");
  await expect(table.ask).toHaveText("Pass to Ada");
});

test("Continue passes over a finished game, and one whose moves do not hold", async ({ table, page }) => {
  await table.open(midGame());
  await table.open(playedGames("--games 1 --bots easy,easy,easy")[0]);
  const overs = () =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes(".game.") ? [JSON.parse(text).over] : []));
  expect((await page.evaluate(overs)).sort()).toEqual([true, undefined]);
  const record = { ...withMoves(midGame(), "red end", "red end"), title: "Unsound" };
  const text = JSON.stringify({ format: 1, played: Date.now() + 1000, record });
  await page.evaluate((save) => localStorage.setItem("skerry.game.unsound", save), text);
  await page.goto("/");
  await expect(page.locator(".saved li")).toHaveText([/won/, /Ada/, /cannot be opened.*move 2/]);
  await table.tap(page.getByRole("link", { name: /^Continue/ }));
  await expect(table.ask).toHaveText("Pass to Ada");
});

test("with storage blocked a game is played, and says that it is not saved (P08)", async ({ table, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await table.sitDown(midGame());
  await table.tap("End turn");
  await expect(table.ask).toHaveText("Pass to Benedict");
  await expect(page.getByRole("alert")).toContainText("Not being saved");
});

test("when storage fills up the player is told, and the last good save still loads (P09)", async ({ table, page }) => {
  await table.sitDown(midGame());
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await table.tap("End turn");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  const [download] = await Promise.all([page.waitForEvent("download"), table.tap("Export")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).moves).toEqual(["red end"]);
  await page.reload();
  await expect(table.ask).toHaveText("Pass to Ada");
});

test("a second tab takes up the first one's moves (P10)", async ({ table, page, context }) => {
  await table.open(midGame());
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator(".ask")).toHaveText("Pass to Ada");
  await table.play("red end");
  await expect(other.locator(".ask")).toHaveText("Pass to Benedict");
  await expect(other.locator(".detail")).toContainText("another tab");
});

test("a tab that could not save does not overwrite what another tab saved since (P09, P10)", async ({
  table,
  page,
  context,
}) => {
  await table.sitDown(midGame({ red: { hand: "wood brick" } }));
  await page.evaluate(
    `window.write = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new Error("full") }; 0`,
  );
  await table.tap("End turn");
  await expect(page.getByRole("alert")).toBeVisible();
  const other = new Table(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.main).toBeVisible();
  await other.play("red road 0,-1:E");
  await page.evaluate("Storage.prototype.setItem = window.write; 0");
  await table.play("red end");
  expect((await table.record()).moves).toEqual(["red road 0,-1:E", "red end"]);
});

test("a record is the same game when it is picked as UTF-16, dropped or pasted", async ({ table, page }) => {
  const record = withMoves(midGame({ red: { hand: "wool wool wool wool" } }), "RED  bank 4 sheep Lumber");
  const text = JSON.stringify(record, null, 1).replaceAll("\n", "\r\n");
  const bring = ([how, text]) => {
    const data = new DataTransfer();
    if (how === "drop") data.items.add(new File([text], "game.json"));
    else data.setData("text/plain", text);
    dispatchEvent(
      how === "drop" ? new DragEvent(how, { dataTransfer: data }) : new ClipboardEvent(how, { clipboardData: data }),
    );
  };
  for (const how of ["pick", "drop", "paste"]) {
    await page.goto("/");
    await page.getByText("Import a game").waitFor();
    await (how === "pick"
      ? table.pickFile(Buffer.from(`\ufeff${text}`, "utf16le"))
      : page.evaluate(bring, [how, text]));
    await expect(table.main).toBeVisible();
    expect(await table.lastMove()).toBe("red bank 4 wool wood");
  }
});

test("one file brings everything back after the browser has erased it (P06)", async ({ table, page }) => {
  await table.open(midGame());
  await page.goto("/table");
  await table.tap("Green");
  await page.goto("/");
  const before = await page.evaluate(stored);
  const [download] = await Promise.all([page.waitForEvent("download"), table.tap("Back up everything")]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator("footer")).toContainText("may erase");
  await table.pickFile(readFileSync(await download.path()));
  await expect(page.locator(".saved li")).toHaveCount(1);
  expect(await page.evaluate(stored)).toBe(before);
});

test("Safari on iOS is told that games do not carry over to the home screen (P07)", async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto("/");
  await expect(page.getByText(/Add to Home Screen/)).toContainText("starts there with no saved games");
});

test("after a panic the record and a restart are offered", async ({ page }) => {
  const table = new Table(page);
  await table.sitDown(midGame());
  await page.evaluate(() => {
    const broken = () => {
      throw new Error("broken");
    };
    document.createElement = broken;
    Node.prototype.cloneNode = broken;
  });
  await table.tap("End turn");
  await expect(page.getByRole("heading")).toHaveText("Skerry has run aground");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the game's record").tap(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).moves).toEqual(["red end"]);
  await table.tap(page.getByText("Restart"));
  await expect(table.ask).toHaveText("Pass to Benedict");
});
