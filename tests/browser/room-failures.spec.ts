import { expect } from "@playwright/test";
import { midGame } from "./support/positions";
import { CAN_GO_DIRECT, test } from "./support/room";
import { playOne } from "./support/room-game";

const SOON = { timeout: 15_000 };

test("a game round one device contacts nobody", async ({ party }) => {
  const phone = await party.device();
  const sockets: string[] = [];
  phone.page.on("websocket", (socket) => sockets.push(socket.url()));
  await phone.page.goto(`${party.address}#new`);
  await phone.tap("Start game");
  await expect(phone.main).toBeVisible();
  expect([sockets, party.site.asked.filter((path) => /relay|room/.test(path))]).toEqual([[], []]);
});

test("a link that is cut off says so, and a whole one can be pasted", async ({ party }) => {
  await party.lobby();
  const guest = await party.device();
  await guest.page.goto(party.link.slice(0, -9));
  await expect(guest.page.locator("main")).toContainText("The link is cut off");
  await guest.page.goto(`${party.address}room/`);
  await guest.page.getByLabel("The host's link").fill(` Come and play: ${party.link}. `);
  await guest.tap("Join");
  await expect(guest.page.getByLabel("Your name")).toBeVisible();
});

test("the game goes on when one relay dies, and both ends say so when the last does", async ({ party }) => {
  await party.site.addRelay();
  const red = await party.open(midGame({}, { turn: "blue" }));
  const blue = await party.join(red, "Ben", "Benedict");
  party.site.relays[0].kill();
  await blue.play("blue end");
  party.site.relays[1].kill();
  for (const phone of [red, blue]) await expect(phone.page.getByRole("alert")).toContainText("No relay answers", SOON);
});

test("the game goes on, more slowly, at a relay that limits the rate", async ({ party }) => {
  test.setTimeout(240_000);
  party.site.ports.pop();
  await party.site.addRelay("--events-a-minute", "12");
  const red = await party.open(midGame());
  const blue = await party.device();
  let refusals = 0;
  const count = ({ payload }) => (refusals += Number(String(payload).includes("rate-limited")));
  for (const { page } of [red, blue]) page.on("websocket", (socket) => socket.on("framereceived", count));
  await red.page.reload();
  await red.tap("Close");
  await party.join(red, "Ben", "Benedict", blue);
  const phones = { red, blue, white: red, orange: red };
  for (let after = 0; after < 3; after += Number(refusals > 0)) {
    await red.liftCover();
    await playOne(phones);
    await blue.catchUp();
  }
});

test("a relay that refuses events for their date points at the clock", async ({ party }) => {
  await party.lobby();
  const guest = await party.device();
  await guest.page.routeWebSocket(/relay/, (relay) =>
    relay.onMessage((text) => {
      const [kind, event] = JSON.parse(String(text));
      if (kind === "EVENT") relay.send(JSON.stringify(["OK", event.id, false, "invalid: created_at too late"]));
    }),
  );
  await guest.page.goto(party.link);
  await expect(guest.page.getByRole("alert")).toContainText("clock is far out", SOON);
});

test("a room that is opened in a second window leaves the first", async ({ party }) => {
  const host = await party.lobby();
  const second = await host.page.context().newPage();
  await second.goto(host.page.url());
  await expect(host.page.locator("h1")).toHaveText("This room is open in another window");
  await expect(second.getByLabel("The room's link")).toHaveValue(party.link);
});

test("direct play outlasts the relay, and is taken up again after the host's reload", async ({ party }) => {
  test.skip(!CAN_GO_DIRECT, "there is no network namespace");
  party.goesDirect = true;
  const red = await party.open(midGame({ blue: { hand: "wheat wheat ore ore ore" } }, { turn: "blue" }));
  const blue = await party.join(red, "Ben", "Benedict");
  await expect.poll(() => blue.route()).toBe("direct");
  await red.page.reload();
  await expect.poll(() => red.route(), { timeout: 30_000 }).toBe("direct");
  await blue.play("blue city 0,2:N");
  party.site.relays[0].kill();
  await blue.play("blue end");
});

test("a phone that sleeps, while its socket dies unnoticed, wakes to the present board", async ({ party }) => {
  const red = await party.open(midGame({ red: { hand: "wheat wheat ore ore ore" } }));
  const blue = await party.device();
  let [opened, dead] = [0, 0];
  await blue.page.routeWebSocket(/relay/, (socket) => {
    const [number, relay] = [++opened, socket.connectToServer()];
    relay.onMessage((text) => number > dead && socket.send(text));
  });
  await party.join(red, "Ben", "Benedict", blue);
  dead = opened;
  // Its script stands still, as a locked phone's does.
  const sleep = blue.page.evaluate(() => {
    for (const end = Date.now() + 3500; Date.now() < end; );
  });
  await red.play("red city 0,-1:N");
  await sleep;
  await expect(blue.page.locator("[data-piece='red city 0,-1:N']")).toBeVisible();
  expect(opened).toBeGreaterThan(dead);
});
