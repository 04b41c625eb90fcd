// Every kind of screen, and how to get to it.

import { prefer, sitWithBots } from "./bots";
import { type GameRecord, newRecord } from "./engine";
import { atSea, crucible, finishedGame, midGame, missedWin, NAMES, roundLater, sixSeats, withMoves } from "./positions";
import { saveOf, storeAll } from "./saves";
import type { Table } from "./table";

const RICH = { hand: "wood wood brick brick wool wheat wheat ore ore ore ore", cards: ["knight", "plenty", "point"] };
const hands = { red: RICH, blue: { hand: "wool wool wheat" }, white: { hand: "wood ore" }, orange: { hand: "brick" } };
const crowd = { ...hands, green: { hand: "wood brick" }, brown: { hand: "ore" } };

const game = (): GameRecord => withMoves(midGame(hands, { rolled: false }), "red roll 5 3");

export async function seatTheTable(table: Table, colours: string[], board: string): Promise<void> {
  await table.page.goto("/table");
  for (const colour of colours) await table.tap(new RegExp(`^${colour}`));
  await table.page.getByLabel("Board").selectOption({ label: board });
  await table.tap("Start game");
}

async function review(table: Table, tab: string, record: GameRecord = finishedGame()): Promise<void> {
  await table.open(record);
  await table.tap(table.page.getByRole("link", { name: "Review" }));
  await table.tap(tab);
}

export type Scene = (table: Table) => Promise<void>;

/** Scenes of a game, which must fit the screen. */
export const GAME_SCENES: Record<string, Scene> = {
  async "set-up"(table) {
    await table.open(newRecord("--seats 3", { names: NAMES }));
    await table.tap("Dots on corners");
    await table.tapPlace("0,0:N");
  },
  async cover(table) {
    await table.open(game());
  },
  async building(table) {
    await table.sitDown(game());
    await table.tapPlace("-2,1:N");
  },
  async discard(table) {
    await table.sitDown(withMoves(midGame(hands, { rolled: false }), "red roll 3 4"));
    await table.tap(/^Discard ore/);
  },
  async robber(table) {
    await table.sitDown(withMoves(game(), "red knight"));
    await table.tapPlace("-1,1");
  },
  async composer(table) {
    await table.sitDown(game());
    await table.tap("Trade");
    await table.tap(/^Give ore/);
    await table.tap(/^Get wool/);
  },
  async "too dear"(table) {
    await table.sitDown(midGame({ ...hands, red: { hand: "wood wood wood wood wheat ore ore ore" } }));
    await table.tap(/^City:/);
  },
  async log(table) {
    await table.sitDown(roundLater());
    await table.tap("Log");
  },
  async counts(table) {
    await table.sitDown(roundLater());
    await table.tap("Cards and dice");
    await table.tap(table.page.getByRole("switch", { name: /Card tracker/ }));
  },
  async "a round later"(table) {
    await table.sitDown(roundLater());
  },
  async keys(table) {
    await table.sitDown(game());
    await table.page.keyboard.press("?");
    await table.page.getByRole("dialog").waitFor();
  },
  async offer(table) {
    await table.sitDown(game());
    await table.offer(["ore"], ["wool"]);
    await table.tap("Benedict: Counter");
    await table.compose([], ["ore"]);
    await table.tap("Chen: Decline");
  },
  async cards(table) {
    await table.sitDown(game());
    await table.tap("3 development cards");
  },
  async scores(table) {
    await table.sitDown(game());
    await table.tap(/^Ada, red/);
  },
  async menu(table) {
    await table.sitDown(game());
    await table.tap("Menu");
  },
  async ending(table) {
    const won = midGame({ ...hands, red: { ...RICH, knights: 3 } }, { largest_army: "red" }, { target: 6 });
    await table.open(withMoves(won, "red city -2,1:N"));
  },
  async "at sea"(table) {
    await table.sitDown(atSea(hands));
  },
  async "new ship"(table) {
    await table.sitDown(atSea(hands));
    await table.tap(/^Ship:/);
    await table.tapPlace("-4,0:E");
  },
  async "moving a chit"(table) {
    await table.sitDown(withMoves(atSea(hands, { bag: [] }), "red ship -4,0:E"));
    await table.tapPlace("0,-2");
  },
  async "six seats"(table) {
    await table.open(withMoves(sixSeats(crowd), "red end"));
  },
  async "six offers"(table) {
    await table.sitDown(sixSeats(crowd));
    await table.offer(["ore"], ["wool"]);
  },
  async forecast(table) {
    await table.sitDown(
      withMoves(midGame(hands, {}, { preset: "strategy" }), "red end", "blue end", "white end", "orange end"),
    );
    await table.tapPlace("-2,1:N");
  },
  async "forecast sheet"(table) {
    await table.sitDown(withMoves(sixSeats(crowd, {}, { preset: "strategy" }), "red end", "orange end"));
    await table.tap("Forecast");
  },
  async auction(table) {
    const record = newRecord("--preset strategy --seats 4 --rule auction=true --rule development=open-row", {
      names: NAMES,
    });
    const row = ["knight", "plenty", "point", "roads", "monopoly"].map((card) => `red reveal ${card}`);
    const picks = ["red pick 1", "blue pick 1", "white pick 3", "orange pick 1", "red draw blue red white orange"];
    await table.open(withMoves(record, ...row, ...picks, "blue bribe 2 ore"));
    await table.tap(/^Position 2/);
  },
  async crucible(table) {
    await table.sitDown(
      withMoves(
        crucible(hands),
        "red card 4",
        "red end",
        "blue card 7",
        "blue end",
        "white card 2",
        "white end",
        "orange card 2",
        "orange end",
      ),
    );
    await table.tap("Number 5");
  },
  async refusal(table) {
    await table.sitDown(game());
    await table.tapPlace("1,0:S");
    await table.tap("Why?");
    await table.page.getByRole("dialog").waitFor();
  },
  async "bots playing"(table) {
    await prefer(table.page, { pace: "slow" });
    await sitWithBots(table, withMoves(game(), "red end"));
  },
  async "bot offer"(table) {
    const offer = { terms: { give: ["wool"], take: ["ore"] }, answers: { white: "decline", orange: "decline" } };
    await sitWithBots(table, midGame(hands, { turn: "blue" }), ["red"], { offer });
  },
  async hint(table) {
    await sitWithBots(table, game());
    await table.tap("Hint");
    await table.page.getByText("Hint: ").waitFor();
  },
  async guided(table) {
    await table.page.goto("/");
    await table.tap("Learn with a guided game");
    await table.tap("Next tip");
  },
  async "review replay"(table) {
    await review(table, "Replay");
    await table.page.getByRole("slider").fill("200");
  },
  async "review verdict"(table) {
    await review(table, "Verdict", missedWin());
    await table.button("See the biggest decisions").waitFor();
  },
  async "review charts"(table) {
    await review(table, "Charts");
  },
  async "review luck"(table) {
    await review(table, "Luck");
  },
  async "review skill"(table) {
    await review(table, "Skill", missedWin());
    await table.tap(table.button("Show me").first());
  },
  async "design shuffle"(table) {
    await table.page.goto("/design#seed=puffin");
    await table.button("Play").waitFor();
  },
  async "design edit"(table) {
    await table.page.goto("/design#seed=puffin");
    await table.tap("Edit");
    await table.tap("Terrain");
    await table.tap("Gold");
    await table.tapPlace("3,0");
  },
  async "design balance"(table) {
    await table.page.goto("/design#seed=puffin");
    await table.tap("Balance");
  },
  async "design game"(table) {
    await table.page.goto("/design#seed=puffin&layout=greater");
    await table.tap("Game");
  },
  async "design share"(table) {
    await table.page.goto("/design#seed=puffin&layout=beginner");
    await table.tap("Share");
  },
  async "design saved"(table) {
    await table.page.goto("/design#seed=puffin");
    await table.tap("Saved");
    for (const name of ["Friday", "Old", "Twin islands"]) {
      await table.page.getByLabel("Name of the design").fill(name);
      await table.tap("Save");
    }
    await table.tap("Delete Old");
  },
  async "table menu"(table) {
    await seatTheTable(table, ["Red", "Blue"], "Beginner board");
    await table.tap("Go");
    await table.tap("Rules, voice and new game");
  },
  async "table rates"(table) {
    await seatTheTable(table, ["Red", "Blue", "White"], "None");
  },
  async "table board"(table) {
    await seatTheTable(table, ["Red", "Blue", "White", "Orange"], "Beginner board");
    await table.tap("Go");
    await table.tap("Build");
    await table.tapPlace("0,0:N");
  },
  async "table chart"(table) {
    await seatTheTable(table, ["Red", "Blue", "White", "Orange", "Green", "Brown"], "Beginner board");
    await table.tap("Go");
    for (let turn = 1; turn < 8; turn++) await table.tap("Next turn");
  },
  async "special building"(table) {
    await table.open(withMoves(sixSeats(crowd, {}, { turns: "special-build" }), "red end"));
  },
};

/** Pages, which may scroll. */
export const PAGE_SCENES: Record<string, Scene> = {
  async front(table) {
    await table.open(game());
    await table.page.goto("/");
    await table.page.getByRole("heading", { name: "Saved games" }).waitFor();
  },
  async "front tidying"(table) {
    const saves = ["a", "b", `deleted.${Date.now()}.game.c`].map((id) => [
      id.length > 1 ? id : `game.${id}`,
      saveOf(game()),
    ]);
    await storeAll(table.page, Object.fromEntries(saves));
    await table.tap(table.page.getByText("Recently deleted"));
    await table.tap("Select");
    await table.tap(table.page.getByRole("checkbox").first());
  },
  async "saved game"(table) {
    await storeAll(table.page, { "game.a": saveOf(game()) });
    await table.tap(/^Rename, export or delete/);
  },
  async "table players"(table) {
    await table.page.goto("/table");
    await table.tap("White");
    await table.tap("Red");
  },
  async "design sheet"(table) {
    await table.page.goto("/design#seed=puffin&layout=beginner");
    await table.tap("Share");
    await table.tap("Lay-out sheet and pictures");
  },
  async almanac(table) {
    await table.page.goto("/almanac");
    await table.page.getByRole("searchbox").waitFor();
  },
  async "almanac entry"(table) {
    await table.page.goto("/almanac#longest-road");
    await table.page.getByRole("figure").first().waitFor();
  },
  async "new game"(table) {
    await table.page.goto("/#new");
    await table.tap(table.page.locator("summary", { hasText: "Options" }));
    await table.page.evaluate(() => scrollTo(0, 0));
  },
};
