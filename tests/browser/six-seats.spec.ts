import { chooseDiscard, chooseMove } from "./support/player";
import { sixSeats, withMoves } from "./support/positions";
import { expect, test } from "./support/table";

const SEATS = ["red", "blue", "white", "orange", "green", "brown"];

test("six seats play a paired round with a 7", async ({ table, page }) => {
  const hands = {
    white: { hand: "wood brick ".repeat(4) },
    brown: { hand: "ore ".repeat(9) },
    orange: { hand: "wool ".repeat(4) },
  };
  // This seed's second roll is a 7.
  await table.open({
    ...sixSeats(hands, { rolled: false }),
    seed: "7f1bddc8f3f31b3d198f928f929c1db38e243a966d9efae8f36b49591c1798c7",
  });
  for (const [index, lead] of SEATS.entries()) {
    await table.play(`${lead} roll`);
    for (let now = await table.position(); !now.legal.includes(`${lead} end`); now = await table.position()) {
      await table.liftCover();
      const [seat] = Object.keys(await table.shownHands());
      await table.play(now.legal.length ? chooseMove(now, false) : chooseDiscard(now, seat));
    }
    await table.play(`${lead} end`);
    const partner = SEATS[(index + 3) % 6];
    await expect(page.locator(`[data-cover=${partner}]`)).toBeVisible();
    if (index === 0) {
      await table.liftCover();
      await table.tap("Trade");
      await expect(table.ask).toHaveText("Dara, trade with the bank");
      await expect(table.main).toHaveText("Bank");
      await table.tap("Cancel");
      await table.play("orange bank 4 wool ore");
      await table.play("orange end");
    } else {
      // A partner with nothing to do need not take the device.
      await table.tap("Skip");
      expect(await table.lastMove()).toBe(`${partner} end`);
    }
  }
  const verbs = (await table.record()).moves.map((move) => move.split(" ").slice(0, 2).join(" "));
  expect(verbs).toEqual(expect.arrayContaining(["white discard", "brown discard", "blue robber"]));
  await expect(table.ask).toHaveText("Pass to Ada");
});

test("the special building phase is one tap when nobody builds, and passes on to whoever does", async ({ table }) => {
  const hands = Object.fromEntries(SEATS.map((seat) => [seat, { hand: seat === "green" ? "wool wheat ore" : "wood" }]));
  const record = withMoves(sixSeats(hands, {}, { turns: "special-build" }), "red end");
  await table.open(record);
  await table.tap("Nobody builds");
  expect((await table.record()).moves).toEqual(SEATS.map((seat) => `${seat} end`));
  await expect(table.ask).toHaveText("Pass to Benedict");

  await table.open(record);
  expect(await table.shownHands()).toEqual({});
  await table.tap("Emeka builds");
  expect(await table.shownHands()).toEqual({ green: [0, 0, 1, 1, 1] });
  await table.play("green buy");
  await table.tap("Done building");
  await expect(table.button(/ builds$/).first()).toHaveAccessibleName("Freya builds");
});
