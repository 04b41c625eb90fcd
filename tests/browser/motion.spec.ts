import { atSea, midGame, withMoves } from "./support/positions";
import { expect, test } from "./support/table";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

const roads = ["0,-1:NE", "0,-1:E", "0,-1:SE", "-1,0:NE"];
const CASES = {
  "the dice tumble, hexes pulse and cards fly": [() => midGame({}, { rolled: false }), "red roll", "tumble pulse fly"],
  "the robber walks": [() => withMoves(midGame({}, { rolled: false }), "red roll 3 4"), "red robber 2,-2", "step"],
  "a piece drops, an award changes hands and a win is celebrated": [
    () => midGame({ red: { hand: "wood brick", roads } }, {}, { target: 4 }),
    "red road 0,-2:SE",
    "drop fly stay flutter",
  ],
  "a chit glides to its island": [
    () => withMoves(atSea({ red: { hand: "wood wool" } }, { bag: [] }), "red ship -4,0:E"),
    "red chit -4,0 from 0,-2",
    "glide",
  ],
};

for (const [name, [record, move, animations]] of Object.entries(CASES)) {
  test(name, async ({ table, page }) => {
    await table.open(record());
    if (move !== "red roll") await table.liftCover();
    await page.evaluate(async () => {
      // The view may still be gliding to the action.
      await new Promise((done) => setTimeout(done, 600));
      await Promise.all(document.getAnimations().map((animation) => animation.finished));
      addEventListener("animationstart", (event) => {
        document.body.dataset.seen += ` ${event.animationName}`;
      });
    });
    await table.play(move);
    for (const animation of animations.split(" ")) {
      await expect(page.locator("body")).toHaveAttribute("data-seen", new RegExp(animation));
    }
  });
}
