import { readFileSync } from "node:fs";
import { newRecord } from "./support/engine";
import { midGame } from "./support/positions";
import { expect, Table, test } from "./support/table";

const GOLDEN = JSON.parse(readFileSync("tests/data/links.json", "utf8"));

/** Every hex that is drawn, as "q,r terrain number". */
function drawnHexes(page) {
  return page.locator("[data-hex], [data-sea]").evaluateAll((all) => {
    const name = ({ dataset: { hex, sea, terrain, number } }) =>
      [hex ?? sea, terrain ?? "sea", number].filter(Boolean).join(" ");
    return all.map(name).sort();
  });
}

const hexesOf = (record) =>
  record.board.hexes.map(({ at, terrain, number }) => [at, terrain, number].filter(Boolean).join(" ")).sort();

test("every pinned link gives its board in the browser too", async ({ table, page }) => {
  for (const { link, hexes, harbours } of GOLDEN) {
    await page.goto(`/design/#${link}`);
    await expect.poll(() => drawnHexes(page), link).toEqual(hexes.map((hex) => hex.replace(" outer", "")).sort());
    const drawn = await page
      .locator("[data-harbour]")
      .evaluateAll((all) => all.map((one) => one.dataset.harbour.split(" ").reverse().join(" ")));
    expect(harbours).toEqual(expect.arrayContaining(drawn));
    if (await table.button("Play").isEnabled()) expect(drawn).toHaveLength(harbours.length);
  }
});

test("a seed's link shows the board that the command line gives", async ({ table: _, page }) => {
  for (const [seed, layout, seats, preset] of [
    ["kelp", "variable", 3, "advanced"],
    ["å/?&", "greater", 6, "crucible"],
  ]) {
    await page.goto(`/design#seed=${encodeURIComponent(seed)}&layout=${layout}&seats=${seats}&preset=${preset}`);
    const record = newRecord(`--seed ${seed} --layout ${layout} --seats ${seats} --preset ${preset}`);
    await expect.poll(() => drawnHexes(page)).toEqual(hexesOf(record));
  }
});

test("a board is edited, and its link is opened in a fresh profile and played on", async ({
  table,
  page,
  browser,
  baseURL,
}) => {
  await page.goto("/");
  await table.tap(page.getByRole("link", { name: "Board designer" }));
  await expect(page).toHaveURL(/\/design\/#seed=[a-z-]+&layout=variable&seats=4$/);
  await page.getByLabel("Seed").fill("puffin");
  await table.tap("Use seed");
  await table.tap("Edit");
  await table.tapPlace("0,-2");
  await table.tapPlace("1,-2");
  await expect(page.locator("[data-hex='0,-2']")).toHaveAttribute("data-terrain", "fields");
  await table.tap("Terrain");
  await table.tap("Gold");
  await table.tapPlace("-3,0");
  await table.tap("Number");
  await table.tap("Number 11");
  await table.tapPlace("-3,0");
  await table.tap("Undo");
  await expect(page.locator("[data-hex='-3,0']")).not.toHaveAttribute("data-number");
  await table.tap("Redo");
  await expect(page.locator("[data-hex='-3,0'][data-terrain=gold]")).toHaveAttribute("data-number", "11");
  const edited = await drawnHexes(page);
  await table.tap("Share");
  const link = await page.getByLabel("The board's link").inputValue();
  await expect.poll(() => page.url().split("#")[1]).toBe(link.split("#")[1]);

  const friend = new Table(await (await browser.newContext({ baseURL, hasTouch: true })).newPage());
  await friend.page.goto(`${link}).`);
  await friend.tap("Friends");
  await friend.tap("Play");
  await expect(friend.ask).toContainText("place a settlement");
  const record = await friend.record();
  expect(hexesOf(record)).toEqual(edited);
  await friend.play(`${record.seats[0]} settle -3,0:N`);

  for (const [damaged, cause] of [
    [link.slice(0, -9), "cut off"],
    [link.replace(/(?<=board=.{30})./, (letter) => (letter === "A" ? "B" : "A")), "was changed on its way"],
  ]) {
    await friend.page.goto(damaged);
    await expect(friend.page.locator("main")).toContainText(cause);
    await expect(friend.page.locator("[data-hex]")).toHaveCount(0);
  }
  await friend.page.context().close();
});

test("locked hexes stay through a shuffle, and a constraint that cannot be met says so", async ({ table, page }) => {
  await page.goto("/design#seed=puffin");
  await table.tap("Edit");
  await table.tap("Lock");
  await table.tapPlace("0,0");
  await table.tap("Shuffle");
  const before = await drawnHexes(page);
  await table.tap("Shuffle all");
  const after = await drawnHexes(page);
  expect(after).not.toEqual(before);
  expect(after).toContain("0,0 pasture 11");
  await table.tap(page.getByRole("switch", { name: "The desert in the middle" }));
  await table.tap("Shuffle all");
  await expect(page.locator(".design-status")).toHaveText("A locked hex keeps the desert from the middle.");
  expect(await drawnHexes(page)).toEqual(after);
});

test("an error is marked on the board and stops play, and the keyboard can mend it", async ({ table, page }) => {
  await page.goto("/design#seed=puffin");
  await table.tap("Edit");
  await table.tap("Terrain");
  await table.tapPlace("3,0");
  await expect(page.locator(".design-status")).toContainText("not on a coast");
  await expect(page.locator(".fault")).toHaveCount(1);
  await expect(table.button("Play")).toBeDisabled();
  await table.tap("Remove");
  await page.keyboard.press("Tab");
  await page.locator("[data-target='2,0']").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(table.button("Play")).toBeEnabled();
  await expect(page.locator(".board.live")).toBeFocused();
});

test("a design is saved by name, reopened, and used by the table companion", async ({ table, page }) => {
  await page.goto("/design#seed=puffin");
  await table.tap("Saved");
  const saved = await drawnHexes(page);
  await page.getByLabel("Name of the design").fill("<i>Friday</i>");
  await table.tap("Save");
  await page.goto("/design#seed=kelp");
  await expect.poll(() => drawnHexes(page)).not.toEqual(saved);
  await table.tap("Saved");
  await table.tap("<i>Friday</i>");
  expect(await drawnHexes(page)).toEqual(saved);
  await table.tap("Share");

  await table.tap(page.getByRole("link", { name: "Open in the table companion" }));
  await expect(page.getByLabel("Board").locator("option")).toHaveText([
    "None",
    "Designed board",
    "Beginner board",
    "Heading for New Shores",
    "The Four Islands",
    "Through the Desert",
    "<i>Friday</i>",
  ]);
  await table.tap("Red");
  await table.tap("Blue");
  await table.tap("Start game");
  await expect.poll(() => drawnHexes(page)).toEqual(saved);
});

test("the board is exported as SVG and PNG, and its sheet prints on one page", async ({ table, page }) => {
  await page.goto("/design#seed=puffin&layout=greater&seats=6");
  await table.tap("Share");
  await table.tap("Lay-out sheet and pictures");
  const exported = async (kind) => {
    const [download] = await Promise.all([page.waitForEvent("download"), table.tap(kind)]);
    expect(download.suggestedFilename()).toBe(`skerry-puffin.${kind.toLowerCase()}`);
    return readFileSync(await download.path());
  };
  expect(String(await exported("SVG")).match(/data-hex=/g)).toHaveLength(50);
  const png = await exported("PNG");
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", 1600]);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(String(pdf).match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("a game's menu copies its board's link, and opening that leaves the game alone", async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open(midGame({}, {}, { target: 12 }));
  const [address, record] = [page.url(), await table.record()];
  await table.tap("Menu");
  await table.tap("Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await table.tap("Play");
  await expect(table.ask).toContainText("first cards");
  expect((await table.record()).rules.target).toBe(12);
  expect(await drawnHexes(page)).toEqual(hexesOf(record));
  await page.goto(address);
  expect(await table.record()).toEqual(record);
});

test("harbours are set, moved and removed, and starting pieces are played from", async ({ table, page }) => {
  const harbour = (at) => page.locator(`[data-harbour$=' ${at}']`);
  await page.goto("/design#seed=puffin&seats=2");
  await table.tap("Edit");
  await table.tap("Harbour");
  await table.tap("2:1 ore harbour");
  await table.tapPlace("0,2:E");
  await expect(harbour("0,2:E")).toHaveAttribute("data-harbour", /^ore/);
  await table.tap("Remove");
  await table.tapPlace("2,0:E");
  await expect(harbour("2,0:E")).toHaveCount(0);
  await table.tap("Swap");
  await table.tap("Swap harbours");
  await table.tapPlace("0,2:E");
  await table.tapPlace("2,0:E");
  await expect(harbour("0,2:E")).toHaveCount(0);
  await expect(harbour("2,0:E")).toHaveAttribute("data-harbour", /^ore/);

  await table.tap("Pieces");
  for (const [seat, corners] of Object.entries({ Red: ["0,0:N", "0,0:S"], Blue: ["-2,1:N", "2,-2:S"] })) {
    await table.tap(seat);
    for (const corner of corners) await table.tapPlace(corner);
  }
  await table.tap("Play");
  await expect(table.ask).toContainText("first cards");
  await expect(page.locator("[data-piece]")).toHaveCount(8);
});

test("the system's share sheet is handed the link", async ({ table, page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (message) => Object.assign(window, { message }) }),
  );
  await page.goto("/design#seed=puffin");
  await table.tap("Share");
  await table.tap("Send");
  expect(await page.evaluate("message.url")).toMatch(/\/design\/#seed=puffin&layout=variable&seats=4$/);
});

test("one's own unsaved design outlasts a friend's link, a shuffle and a reload", async ({ table, page }) => {
  await page.goto("/design#seed=puffin");
  await table.tap("Edit");
  await table.tapPlace("0,-2");
  await table.tapPlace("1,-2");
  const own = await drawnHexes(page);
  await page.goto("/design#seed=kelp");
  await table.tap("Shuffle all");
  await expect(page.locator(".design-status")).toContainText("under Saved, as Draft 1");
  await page.reload();
  await table.tap("Saved");
  await table.tap("Draft 1");
  expect(await drawnHexes(page)).toEqual(own);
});

test("a saved design is on offer in New game", async ({ table, page }) => {
  await page.goto("/design#seed=puffin&seats=2&target=8");
  await table.tap("Saved");
  await page.getByLabel("Name of the design").fill("Friday");
  await table.tap("Save");
  const saved = await drawnHexes(page);
  await page.goto("/#new");
  await page.getByLabel("Your designs").selectOption("Friday");
  await expect.poll(() => drawnHexes(page)).toEqual(saved);
  await table.tap("Start game");
  await expect(table.main).toBeVisible();
  const record = await table.record();
  expect([hexesOf(record), record.seats.length, record.rules]).toMatchObject([saved, 2, { target: 8, rulings: 2 }]);
});

test("on a board without your colour you still play under your own name", async ({ table, page }) => {
  await page.goto("/#new");
  await page.getByLabel("Player 1's name").fill("Ada");
  await page.getByLabel("Player 2's name").fill("Robo");
  await page.goto("/design#seed=a&layout=beginner&seats=2");
  await table.tap("Play");
  await expect(table.button(/^Robo, blue.*bot/)).toBeVisible();
  await expect(table.button(/^Ada, orange(?!.*bot)/)).toBeVisible();
});

test("no switch is offered that would do nothing, and pieces do not leave in silence", async ({ table, page }) => {
  await page.goto("/design#seed=a&layout=beginner&preset=strategy");
  await expect(table.button("Shuffle all")).toBeVisible();
  await expect(page.getByRole("switch")).toHaveCount(0);
  await table.tap("Shuffle terrain");
  await expect(page.locator(".design-status")).toContainText("The starting pieces are off");
  await expect(page.locator("[data-piece]")).toHaveCount(0);
  await expect(page.getByRole("switch", { name: "No equal neighbours" })).toBeVisible();
  await table.tap("Game");
  await expect(page.getByRole("switch")).toHaveCount(3);
  await expect(page.getByRole("switch", { name: "Harbourmaster" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Friendly robber" })).toHaveCount(0);
});

test("the sheet marks a gap in a row, lists the starting pieces, and still prints on one page", async ({
  table,
  page,
}) => {
  await page.goto("/design#seed=a&layout=beginner&seats=6");
  await table.tap("Edit");
  await table.tap("Terrain");
  await table.tap("Remove");
  await table.tapPlace("0,0");
  await table.tap("Share");
  await table.tap("Lay-out sheet and pictures");
  await expect(page.getByText("(gap)")).toHaveText(/^[^(]+, \(gap\), [^(]+\(starts ½\sleft\)$/);
  await expect(page.locator(".starting-pieces li")).toHaveCount(12);
  await expect(page.locator(".starting-pieces li").first()).toHaveText(/^Red: settlement at the .*; road on the /);
  const pdf = await page.pdf({ format: "Letter", margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
  expect(String(pdf).match(/\/Type \/Page\b/g)).toHaveLength(1);
});
