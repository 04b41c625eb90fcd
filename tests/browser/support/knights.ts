// Games of Cities & Knights to start tests from, and the screens that it adds.

import { type GameRecord, newRecord } from "./engine";
import { atSea, finishedGame, from, type Players, sixSeats, withMoves } from "./positions";
import type { Scene } from "./scenes";
import type { Table } from "./table";

export const RICH = "wood wood brick brick wool wool wheat wheat ore ore paper cloth coin";

/** Red's turn, after the roll. Red's road holds two knights and ends at one of Blue's, and Blue leads on points. */
export function realm(houses: Players = {}, hands: Record<string, string> = {}, start = {}): GameRecord {
  const pieces: Players = {
    red: { cities: ["0,0:N"], settlements: ["-2,1:N"], roads: ["0,0:NE", "1,-1:SE", "1,0:NE", "-2,1:NE"] },
    blue: { cities: ["1,1:N", "0,2:N"], roads: ["1,0:E", "2,-1:SE", "0,1:E"] },
    white: { cities: ["-1,0:N"], roads: ["-1,-1:SE"] },
    orange: { settlements: ["2,-2:S", "-1,2:N"], roads: ["1,-1:NE", "-1,2:NE"] },
  };
  const knights: Record<string, unknown[]> = {
    red: [
      { at: "1,0:N", strength: "strong", active: true },
      { at: "1,-1:S", strength: "basic" },
    ],
    blue: [{ at: "2,-1:S", strength: "basic", active: true }],
  };
  const held = { red: RICH, blue: "wood wood ore cloth coin", white: "wool paper", orange: "ore", ...hands };
  const players = Object.entries(held).map(([seat, hand]) => [
    seat,
    { hand, house: { knights: knights[seat] ?? [], ...houses[seat] } },
  ]);
  const record = newRecord("--preset knights --layout beginner --seats 4");
  return from(record, pieces, Object.fromEntries(players), { realm: { ship: 3, attacked: true }, ...start });
}

export async function playCard(table: Table, name: string): Promise<void> {
  await table.tap(/^\d progress cards?$/);
  await table.tap(`Play ${name}`);
}

const GROWN: Players = {
  red: {
    levels: { science: 3, trade: 1 },
    walls: ["0,0:N"],
    cards: ["alchemist", "spy", "fleet", "master-merchant"],
    merchant: "0,0",
  },
  blue: {
    levels: { science: 2, politics: 4 },
    metropolises: { politics: "1,1:N" },
    walls: ["1,1:N"],
    cards: ["resource-monopoly", "irrigation", "harbour", "saboteur"],
    defender: 1,
  },
};

const grown = (): GameRecord => withMoves(realm(GROWN, {}, { rolled: false }), "red roll 5 3", "red event ship");

export const KNIGHTS_SCENES: Record<string, Scene> = {
  async "knights: a knight's orders"(table) {
    await table.sitDown(grown());
    await table.tapPlace("1,0:N");
  },
  async "knights: tracks"(table) {
    await table.sitDown(grown());
    await table.tap("City improvements");
  },
  async "knights: cards"(table) {
    await table.sitDown(grown());
    await table.tap("4 progress cards");
  },
  async "knights: the Spy"(table) {
    await table.sitDown(withMoves(grown(), "red play spy blue"));
    await table.tap("Irrigation");
  },
  async "knights: discard"(table) {
    await table.sitDown(withMoves(realm(GROWN, {}, { rolled: false }), "red roll 3 4", "red event ship"));
    await table.tap(/^Discard coin/);
  },
  async "knights: composer"(table) {
    await table.sitDown(grown());
    await table.tap("Trade");
    await table.tap(/^Give paper/);
  },
  async "knights: at sea"(table) {
    const record = atSea({ red: { hand: RICH } });
    await table.sitDown({ ...record, rules: { ...record.rules, development: "progress" } });
  },
  async "knights: outlook"(table) {
    await table.sitDown(grown());
    await table.tap(/^Barbarians/);
  },
  async "knights: six"(table) {
    await table.sitDown(sixSeats({ red: { hand: RICH } }, {}, { preset: "knights", target: 13 }));
  },
  async "knights: act"(table) {
    await table.sitDown(grown());
  },
  async "knights: late"(table) {
    const record = finishedGame("knights");
    const end = record.moves.findLastIndex((move) => move.endsWith(" end"));
    await table.sitDown({ ...record, moves: record.moves.slice(0, end) });
  },
  async "knights: scores"(table) {
    await table.sitDown(grown());
    await table.tap(/^Ada, red/);
  },
  async "knights: alchemist"(table) {
    await table.sitDown(realm(GROWN, {}, { rolled: false }));
    await playCard(table, "Alchemist");
    await table.tap("Red 5");
    await table.tap("Yellow 3");
  },
  async "knights: dues"(table) {
    await table.sitDown(withMoves(grown(), "red play master-merchant blue"));
    await table.tap(/^Take wood/);
  },
  async "knights: ending"(table) {
    await table.open(finishedGame("knights"));
  },
};
