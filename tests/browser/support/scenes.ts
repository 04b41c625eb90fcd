// Every kind of screen, and how to get to it.

import { type GameRecord, newRecord } from "./engine";
import { atSea, midGame, NAMES, sixSeats, withMoves } from "./positions";
import type { Table } from "./table";

const RICH = { hand: "wood wood brick brick wool wheat wheat ore ore ore ore", cards: ["knight", "plenty", "point"] };
const hands = { red: RICH, blue: { hand: "wool wool wheat" }, white: { hand: "wood ore" }, orange: { hand: "brick" } };
const crowd = { ...hands, green: { hand: "wood brick" }, brown: { hand: "ore" } };

const game = (): GameRecord => withMoves(midGame(hands, { rolled: false }), "red roll 5 3");

export type Scene = (table: Table) => Promise<void>;

/** Scenes of a game, which must fit the screen. */
export const GAME_SCENES: Record<string, Scene> = {
  async "set-up"(table) {
    await table.open(newRecord("--seats 3", { names: NAMES }));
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
  async bank(table) {
    await table.sitDown(game());
    await table.tap("Trade");
    await table.tap("Bank");
    await table.tap("Give 4 ore");
    await table.tap("Get wool");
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
  async "new game"(table) {
    await table.page.goto("/#new");
    await table.tap(table.page.locator("summary"));
    await table.page.evaluate(() => scrollTo(0, 0));
  },
};
