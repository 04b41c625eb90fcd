// Games to start tests from.

import { type GameRecord, handOf, newRecord, playedGames } from "./engine";

export const NAMES: Record<string, string> = {
  red: "Ada",
  blue: "Benedict",
  white: "Chen",
  orange: "Dara",
  green: "Emeka",
  brown: "Freya",
};

export type Players = Record<string, Record<string, unknown>>;

/** Red's turn on the beginner board, after the roll unless `start` says otherwise. Hands are lists of words. */
export function midGame(players: Players = {}, start: Record<string, unknown> = {}, rules = {}): GameRecord {
  const pieces: Players = {
    red: { settlements: ["0,-1:N", "-2,1:N"], roads: ["0,-1:NE", "-2,1:NE", "-2,1:E"] },
    blue: { settlements: ["0,2:N"], cities: ["-2,2:N"], roads: ["0,1:E", "-2,2:NE", "1,0:SE"] },
    white: { settlements: ["1,1:N", "-1,0:N"], roads: ["1,0:E", "-1,-1:SE"] },
    orange: { settlements: ["2,-2:S", "-1,2:N"], roads: ["1,-1:NE", "-1,2:NE", "2,-1:NE"] },
  };
  return from(newRecord("--layout beginner --seats 4", { rules }), pieces, players, start);
}

/** Red has rolled, after a round in which Blue built a city and White stole from Blue, played a Knight and traded. */
export function roundLater(): GameRecord {
  const hands = {
    red: { hand: "wood brick wool", cards: ["point", "roads"] },
    blue: { hand: "wheat wheat ore ore ore wood wool" },
    white: { hand: "wood brick brick brick brick brick", cards: ["knight"] },
  };
  const blue = ["blue roll 1 1", "blue city 0,2:N", "blue end"];
  const white = ["white knight", "white robber 0,1 blue wool", "white roll 6 6", "white bank 4 brick ore"];
  const rest = ["white road 1,0:NE", "white end", "orange roll 2 3", "orange end", "red roll 4 4"];
  return withMoves(midGame(hands), "red end", ...blue, ...white, ...rest);
}

/** The same pieces on a Clay Crucible board, before Red has played a card. */
export function crucible(players: Players = {}): GameRecord {
  const { rules, board } = newRecord("--preset crucible --seats 4");
  return { ...midGame(players, { rolled: false }), rules, board };
}

/** Red's turn on Greater Catan IV, with a line of ships one short of the western island. */
export function atSea(players: Players = {}, start: Record<string, unknown> = {}): GameRecord {
  const pieces: Players = {
    red: { settlements: ["0,-1:N", "-2,0:NW"], roads: ["0,-1:NE"], ships: ["-3,0:NE", "-3,0:NW"] },
    blue: { settlements: ["1,-2:N", "0,2:N"], roads: ["0,1:E"], ships: ["1,-3:E"] },
    white: { settlements: ["1,1:N"], cities: ["-1,0:N"], roads: ["1,0:E", "-1,-1:SE"] },
    orange: { settlements: ["2,-2:S", "-1,2:N"], roads: ["1,-1:NE", "-1,2:NE"] },
  };
  const record = newRecord("--preset greater --seats 4");
  const printed = newRecord("--layout beginner --seats 4").board.hexes;
  record.board.hexes = record.board.hexes.map((hex) => printed.find(({ at }) => at === hex.at) ?? hex);
  return from(record, pieces, players, start);
}

/** Red's turn on the larger first-game board, with six seats. */
export function sixSeats(players: Players = {}, start: Record<string, unknown> = {}, rules = {}): GameRecord {
  const record = newRecord("--layout beginner --seats 6", { rules });
  const printed = (record.board as unknown as { pieces: Record<string, string>[] }).pieces;
  const own = (seat: string, key: string): string[] => printed.filter((p) => p.seat === seat).map((p) => p[key]);
  const pieces = record.seats.map((seat) => [seat, { settlements: own(seat, "settlement"), roads: own(seat, "road") }]);
  return from(record, Object.fromEntries(pieces), players, start);
}

export function finishedGame(preset = "advanced"): GameRecord {
  const [record] = playedGames(`--preset ${preset} --games 1 --bots easy,easy,medium,medium`);
  return { ...record, names: Object.fromEntries(record.seats.map((seat) => [seat, NAMES[seat]])) };
}

/** Red ends a turn in which a city would have won, and Blue wins with one. */
export function missedWin(): GameRecord {
  const hand = "wheat wheat ore ore ore";
  const record = midGame({ red: { hand, cards: ["point"] }, blue: { hand } }, {}, { target: 4 });
  return withMoves(record, "red end", "blue roll 1 1", "blue city 0,2:N");
}

export function from(
  record: GameRecord,
  pieces: Players,
  players: Players,
  start: Record<string, unknown>,
): GameRecord {
  const seated = record.seats.map((seat) => {
    const { hand = "", ...rest } = players[seat] ?? {};
    return [seat, { ...pieces[seat], ...rest, hand: handOf(String(hand)) }];
  });
  const names = Object.fromEntries(record.seats.map((seat) => [seat, NAMES[seat]]));
  return { ...record, names, start: { turn: "red", rolled: true, players: Object.fromEntries(seated), ...start } };
}

export function withMoves(record: GameRecord, ...moves: string[]): GameRecord {
  return { ...record, moves: [...record.moves, ...moves] };
}
