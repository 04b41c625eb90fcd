import { expect } from "@playwright/test";
import { playCard, realm } from "./support/knights";
import { checkScreen } from "./support/layout";
import { midGame, missedWin, sixSeats, withMoves } from "./support/positions";
import { openReports } from "./support/reports";
import { CAN_GO_DIRECT, test } from "./support/room";
import { playOne } from "./support/room-game";

const CITY = { red: { hand: "wheat wheat ore ore ore" }, blue: { hand: "wool wool" }, white: { hand: "wool brick" } };

test("three devices and a bot play a whole game, check its dice, and play again", async ({ party }) => {
  test.setTimeout(600_000);
  party.goesDirect = true;
  const red = await party.lobby(async (host) => {
    await host.tap("Beginner");
    await host.tap(host.page.locator("summary", { hasText: "Options" }));
    for (let step = 0; step < 6; step++) await host.tap("Target: less");
  });
  const blue = await party.join(red, "Ben", "Blue");
  const orange = await party.join(red, "<i>Dara</i>", "Orange");
  await expect(orange.page.getByText("You play Orange.")).toBeVisible();
  await expect(red.page.getByText("Chance decides who begins.")).toBeVisible();
  await red.tap("Bot");
  await red.tap("Move Gannet up");
  await expect(blue.page.locator("[data-place]")).toHaveText([
    "Ada",
    "BenThis device",
    "GannetMedium bot",
    "<i>Dara</i>",
  ]);
  await red.tap("Start game");
  await expect(blue.main).toBeVisible();
  while (await playOne({ red, blue, orange }));
  expect(await blue.route()).toBe(CAN_GO_DIRECT ? "direct" : "relayed");

  const record = await red.record();
  for (const guest of [blue, orange]) {
    await expect(guest.page.locator(".fairness")).toContainText("Checked: every roll");
    const saves = Object.entries(await guest.stored()).filter(([key]) => key.startsWith("skerry.game."));
    expect(saves.map(([, text]) => JSON.parse(text).record)).toEqual([record]);
  }
  for (const phone of [red, orange]) {
    await phone.tap("Review");
    await expect(phone.page.locator("h1")).toHaveText("Review");
  }
  await orange.tap("Skill");
  await expect(orange.page.locator("h2.marked").first()).toContainText("Dara", { timeout: 60_000 });
  await blue.tap("Review");
  await blue.tap("Rematch");
  await expect(blue.page.locator(".detail:not(.warning)")).toContainText("You have asked for another game.");
  await expect(red.page.getByRole("log")).toHaveText("Ben Another game?");
  await red.tap("Back");
  await red.tap("Review");
  await red.tap("Rematch");
  await expect(blue.page.locator(".opening-order")).toBeVisible();
  await expect(orange.page.getByText("The next game has begun.")).toBeVisible();
  await checkScreen(orange, true);

  await orange.tap("Go to it");
  await expect(orange.page.locator(".opening-order")).toBeVisible();
});

test("with WebRTC blocked, two acceptances have one winner, and an undo asks the others", async ({ party }) => {
  const red = await party.open(midGame(CITY));
  const [blue, white] = [await party.join(red, "Ben", "Benedict"), await party.join(red, "Chen", "Chen")];
  await red.tap("Menu");
  await red.page.getByLabel("Who plays Dara").selectOption("Easy bot");
  await red.tap("Close");
  await red.liftCover();
  expect([await blue.route(), await blue.shownHands()]).toEqual(["relayed", { blue: [0, 0, 2, 0, 0] }]);
  await expect(blue.main).toHaveText("Waiting for Ada");

  await red.play("red city 0,-1:N");
  await red.tap("Undo");
  await blue.tap("Allow");
  await expect(red.page.locator(".room-strip")).toHaveText("The undo waits for Chen.");
  await expect(white.page).toHaveTitle(/Your turn/);
  await white.tap("Allow");
  await expect(blue.page.locator("[data-piece='red settlement 0,-1:N']")).toBeVisible();

  await red.offer(["ore"], ["wool"]);
  await Promise.all([blue.tap("Benedict: Accept"), white.tap("Chen: Accept")]);
  await expect(red.page.locator(".deal")).toHaveCount(2);
  await blue.tap("Benedict: Change");
  await blue.tap("Benedict: Counter");
  await blue.compose([], ["ore"]);
  await expect(red.page.locator("[data-rival=blue]")).toHaveClass("countered");
  await red.tap("Trade with Chen");
  await expect.poll(() => white.shownHands()).toEqual({ white: [0, 1, 0, 0, 1] });
  expect([(await red.record()).moves, await blue.shownHands()]).toEqual([
    ["red trade white ore for wool"],
    { blue: [0, 0, 2, 0, 0] },
  ]);
});

test("choices out of turn are made at the same time, at a shared board that shows no hand", async ({ party }) => {
  const houses = { red: { cards: ["wedding"] }, white: { defender: 2 } };
  const board = await party.open(realm(houses));
  const phones = [];
  for (const name of ["Ada", "Benedict", "Chen", "Dara"]) phones.push(await party.join(board, name, name));
  const [red, blue, white] = phones;
  await playCard(red, "Wedding");
  await expect(board.main).toHaveText("Waiting for 2 players");
  await blue.tap(/^Give wood/);
  for (const tap of [/^Give wool/, /^Give paper/, white.main]) await white.tap(tap);
  await expect(board.main).toHaveText("Waiting for Benedict");
  for (const tap of [/^Give coin/, blue.main]) await blue.tap(tap);
  await expect
    .poll(async () => (await board.record()).moves.slice(1))
    .toEqual(["white give wool paper", "blue give wood coin"]);
  await expect(board.page.locator("[data-hand], [data-cover]")).toHaveCount(0);
});

test("after a 7 each discards at once, and one's choice outlasts the other's move", async ({ party }) => {
  const hands = { blue: { hand: "wool ".repeat(8).trim() }, white: { hand: "ore ".repeat(8).trim() } };
  const red = await party.open(withMoves(midGame(hands, { rolled: false }), "red roll 3 4"));
  const [blue, white] = [await party.join(red, "Ben", "Benedict"), await party.join(red, "Chen", "Chen")];
  await expect(red.main).toHaveText("Waiting for 2 players");
  for (let card = 0; card < 3; card++) await blue.tap(/^Discard wool/);
  await white.play("white discard ore ore ore ore");
  await blue.catchUp();
  await blue.play("blue discard wool");
  expect(await red.lastMove()).toBe("blue discard wool wool wool wool");
});

test("a guest's reload, the host's absence and a bot in between lose nothing", async ({ party }) => {
  const red = await party.open(midGame({ blue: { hand: "wheat wheat ore ore ore" } }, { turn: "blue" }));
  const blue = await party.join(red, "Ben", "Benedict");
  await blue.page.goto(party.address);
  await blue.tap(blue.page.locator(".rooms a"));
  await expect(blue.main).toHaveText("End turn");

  await red.page.goto(party.address);
  await expect(blue.page.getByRole("alert")).toContainText("The host is away", { timeout: 15_000 });
  await red.tap(red.page.getByRole("link", { name: /^Continue/ }));
  await expect(blue.page.getByRole("alert")).toHaveCount(0);
  await blue.play("blue city 0,2:N");

  await red.tap("Menu");
  await red.page.getByLabel("Who plays Benedict").selectOption("Easy bot");
  await expect.poll(() => red.lastMove()).toBe("blue end");
  await expect.poll(() => blue.shownHands()).toEqual({});
  await blue.tap("Ask for it back");
  await red.tap("Close");
  await red.tap("Admit Benedict");
  await red.tap("Menu");
  await expect.poll(async () => Object.keys(await blue.shownHands())).toEqual(["blue"]);

  await red.tap("Close the room, and play round this device");
  await red.tap("Close it for everyone?");
  await expect(blue.page.locator("h1")).toHaveText("The room is closed");
  await expect(red.page).toHaveURL(/play\/#game=/);
  await expect(red.ask).toHaveText("Pass to Chen");
});

test("all that a guest is sent and stores is the same, whatever the others hold", async ({ party }) => {
  const seen = [];
  for (const [card, stolen, other] of [
    ["point", "ore", "wood"],
    ["monopoly", "wood", "ore"],
  ]) {
    const players = {
      red: { hand: `wool wheat ore ${other}`, cards: ["knight"] },
      white: { hand: `${stolen} brick` },
    };
    const red = await party.open(
      withMoves(midGame(players), `red buy ${card}`, "red knight", `red robber 2,0 white ${stolen}`),
    );
    const blue = await party.device();
    const packets: string[] = [];
    blue.page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) =>
        packets.push(...(JSON.parse(String(payload))[2]?.content?.split(" ").slice(1) ?? [])),
      ),
    );
    await party.join(red, "Ben", "Benedict", blue);
    await red.play("red end");
    await blue.catchUp();
    const stored = await blue.stored();
    const reports = openReports(packets, stored);
    const everything = JSON.stringify([reports, stored, packets]);
    expect(everything).not.toContain((await red.record()).seed);
    expect(Object.keys(stored).filter((key) => key.startsWith("skerry.game."))).toEqual([]);
    const sights = reports.flatMap((report) => report.sights);
    expect(new Set(sights.map((sight) => sight.knowledge.viewer))).toEqual(new Set([null, "blue"]));
    seen.push(
      new Set(sights.map((sight) => JSON.stringify(sight.knowledge) + JSON.stringify(sight.common))).add(
        JSON.stringify([...new Set(sights.flatMap((sight) => sight.events.map(JSON.stringify)))].sort()),
      ),
    );
  }
  expect(seen[1]).toEqual(seen[0]);
});

test("a watcher sees no hand, and messages are text that can be muted", async ({ party }) => {
  const red = await party.open(midGame(CITY));
  const watcher = await party.join(red, "Gran");
  await expect(watcher.page.locator("[data-hand], [data-cover]")).toHaveCount(0);
  await watcher.tap("Messages");
  await watcher.page.getByLabel("Your message").fill("<b>hi</b>");
  await watcher.tap("Send");
  await expect(red.page.locator(".bubbles")).toHaveText("Gran <b>hi</b>");
  await red.tap("Messages");
  await red.page.getByLabel("Show messages over the board").uncheck();
  await red.tap("Close");
  await watcher.tap("Ouch!");
  await expect(watcher.page.locator(".bubbles")).toHaveText("Gran Ouch!");
  await expect(red.page.locator(".bubbles li")).toHaveCount(0);

  await red.tap("Menu");
  await red.tap("Remove Gran's device");
  await red.tap("Remove Gran, and give up their seat?");
  await watcher.tap("Ask again");
  await watcher.tap("Watch");
  await red.tap("Close");
  await red.tap("Turn Gran away");
  await expect(watcher.page.getByRole("alert")).toContainText("turned this device away");
});

test("two people share a guest's device, behind covers", async ({ party }) => {
  const red = await party.open(midGame(CITY, { turn: "blue" }));
  const shared = await party.join(red, "Ben", "Benedict");
  await shared.tap("Menu");
  await shared.tap(shared.page.getByText("Add someone who shares this device"));
  await shared.tap("Chen");
  await shared.tap("Join");
  await red.tap(/^Admit/);
  await shared.tap("Close");
  await shared.play("blue end");
  await expect(shared.ask).toHaveText("Pass to Chen");
  expect(await shared.shownHands()).toEqual({});
});

test("a seat moves to a new device only when the host confirms it, and a guest can leave", async ({ party }) => {
  const red = await party.open(midGame(CITY));
  const [old, fresh] = [await party.join(red, "Ben", "Benedict"), await party.join(red, "New")];
  await red.tap("Menu");
  await red.page.getByLabel("Who plays Benedict").selectOption("New's device");
  await red.page.waitForTimeout(500);
  expect(await fresh.shownHands()).toEqual({});
  await red.tap("Give it Benedict's seat and cards");
  await expect.poll(() => Promise.all([old.shownHands(), fresh.shownHands()])).toEqual([{}, { blue: [0, 0, 2, 0, 0] }]);

  for (const tap of ["Menu", "Leave the room", "Give up your seat and leave?"]) await fresh.tap(tap);
  await expect(fresh.page.locator("h1")).toHaveText("Skerry");
  await expect(fresh.page.locator(".rooms")).toHaveCount(0);
  await expect(red.page.getByLabel("Who plays Benedict").locator(":checked")).toHaveText("Medium bot");
});

test("the lobby waits for a knock, and keeps its guests and link through a change of game", async ({ party }) => {
  const [red, late] = [await party.lobby(), await party.device()];
  const [blue, link] = [await party.join(red, "Ben", "Blue"), party.link];
  await late.page.goto(link);
  await late.tap("Join");
  await expect(red.button("Start game")).toBeDisabled();
  await red.tap("Turn Someone away");
  await red.tap(red.page.getByRole("link", { name: "Change the game" }));
  await red.tap(red.page.locator(".preset", { hasText: "Cities & Knights" }));
  await red.tap(red.page.getByRole("link", { name: "Invite" }));
  await expect(red.page.getByLabel("The room's link")).toHaveValue(link);
  await red.tap("Start game");
  await expect(blue.button(/^Barbarians/)).toBeVisible({ timeout: 20_000 });
});

test("taking a seat from another device, or forgetting a room, is never one blind tap", async ({ party }) => {
  const red = await party.open(midGame(CITY, { turn: "blue" }));
  const [blue, other] = [await party.join(red, "Ben", "Benedict"), await party.device()];
  await other.page.goto(party.link);
  for (const tap of ["Benedict", "Join"]) await other.tap(tap);
  await expect(red.page.locator(".knock")).toContainText("which Ben is playing on another device");
  await red.tap("Admit Someone");
  await expect(blue.page.getByText("You are watching.")).toBeVisible();
  await blue.page.goto(party.address);
  await blue.tap(/^Forget the room/);
  await expect(blue.page.locator(".rooms a")).toHaveCount(1);
  await blue.tap("Forget it");
  await expect(blue.page.locator(".rooms a")).toHaveCount(0);
});

test("the host who is left alone at its device takes up its hand out of turn", async ({ party }) => {
  const red = await party.open(midGame(CITY, { turn: "blue" }));
  for (const name of ["Benedict", "Chen", "Dara"]) await party.join(red, name, name);
  expect(await red.shownHands()).toEqual({});
  await red.tap("I'm Ada");
  expect(await red.shownHands()).toEqual({ red: [0, 0, 0, 2, 3] });
});

test("a turn reaches its player by the title, a buzz and a sound", async ({ party }) => {
  const red = await party.open(midGame());
  const blue = await party.device();
  await blue.page.addInitScript(() => {
    const felt: unknown[] = [];
    Object.assign(window, { felt });
    navigator.vibrate = () => Boolean(felt.push("buzz"));
    OscillatorNode.prototype.start = function () {
      felt.push(this.frequency.value);
    };
  });
  await party.join(red, "Ben", "Benedict", blue);
  await expect(blue.page).not.toHaveTitle(/Your turn/);
  await red.play("red end");
  await expect(blue.page).toHaveTitle(/Your turn/);
  await expect.poll(() => blue.page.evaluate("felt")).toEqual(expect.arrayContaining(["buzz", 880]));
});

test("the lobby, the door and the game's strips fit five sizes and pass axe", async ({ party }) => {
  test.setTimeout(180_000);
  const [red, blue, waiting] = await party.lobbyWithOneAtTheDoor();
  await checkScreen(waiting, false);
  await waiting.tap("Watch");
  await expect(red.button("Admit Someone")).toBeVisible();
  for (const phone of [red, blue]) await checkScreen(phone, false);
  await red.tap("Start game");
  await blue.tap("Messages");
  for (const phone of [red, blue]) await checkScreen(phone, true);
});

test("a guest cannot accept what it cannot pay, and sees a move wait for its host", async ({ party }) => {
  const red = await party.open(midGame({ red: { hand: "ore" }, blue: { hand: "wood" } }));
  const blue = await party.join(red, "Ben", "Benedict");
  await red.liftCover();
  await red.offer(["ore"], ["wool"]);
  await blue.tap(/Accept/);
  await expect(blue.detail).toHaveText("You have no wool.");
  const room = red.page.url();
  await red.page.goto(party.address);
  await blue.tap("No, thanks");
  await expect(blue.page.locator(".bar")).toHaveCSS("opacity", "0.45");
  await red.page.goto(room);
  await expect(blue.page.locator(".bar")).toHaveCSS("opacity", "1", { timeout: 30_000 });
});

test("a counter-offer is read out with its own terms, and a guest has no settings for the bots", async ({ party }) => {
  const red = await party.open(midGame({ red: { hand: "ore ore" }, blue: { hand: "wool" } }));
  const blue = await party.join(red, "Ben", "Benedict");
  await red.liftCover();
  await red.offer(["ore"], ["wool"]);
  await blue.tap("Benedict: Counter");
  await blue.compose([], ["ore"]);
  await expect(red.detail).toContainText(/give.{0,2} 2 ore/i);
  for (const phone of [red, blue]) {
    await phone.tap("Menu");
    await expect(phone.page.getByRole("switch", { name: "Sound" })).toBeVisible();
    await expect(phone.button("Instant")).toHaveCount(phone === red ? 1 : 0);
  }
});

test("a guest in a second try hears of the next game", async ({ party }) => {
  const red = await party.open(missedWin());
  const blue = await party.join(red, "Ben", "Benedict");
  for (const tap of ["Review", "Skill"]) await blue.tap(tap);
  await blue.tap(blue.button(/^Try again/).first());
  await expect(blue.page.getByRole("complementary", { name: "Second try" })).toBeVisible();
  await red.tap("Rematch");
  await blue.tap("Go to it");
  await expect(blue.page.locator(".opening-order")).toBeVisible();
});

test("a tablet with no seat gives its room to the board", async ({ party }) => {
  const [red, tablet] = [await party.open(sixSeats()), await party.device()];
  await party.join(red, "Table", undefined, tablet);
  await checkScreen(tablet, true);
  await tablet.page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
  await tablet.page.setViewportSize({ width: 1180, height: 820 });
  await expect.poll(async () => (await tablet.page.locator(".stage").boundingBox())?.width).toBeGreaterThan(780);
});

test("a room whose page went away as it closed is not used again", async ({ party }) => {
  const red = await party.lobby();
  const link = party.link;
  await red.page.goto(`${party.address}#new`);
  await red.page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage[key] = text.replace('"is_closed":false', '"is_closed":true');
    }
  });
  await red.tap(red.page.getByRole("link", { name: "Invite" }));
  await party.readLink(red);
  expect(party.link).not.toBe(link);
});

test("a guest keeps the focus after an answer, and hears of its turn through a sheet", async ({ party }) => {
  const red = await party.open(midGame({ red: { hand: "ore" }, blue: { hand: "wool" } }));
  const blue = await party.join(red, "Ben", "Benedict");
  await red.liftCover();
  await red.offer(["ore"], ["wool"]);
  await blue.tap(/Accept/);
  await expect(blue.button(/Accept/)).toHaveCount(0);
  await expect(blue.page.locator("button:focus")).toHaveCount(1);
  await red.tap(red.main);
  await blue.tap("Messages");
  await red.play("red end");
  await expect(blue.page.locator("dialog [aria-live]")).toHaveText("Your turn!");
});
