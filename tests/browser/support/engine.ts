// The `skerry` command, as the tests' referee: it makes records and says what position they lead to.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const RESOURCES = ["wood", "brick", "wool", "wheat", "ore"] as const;
export type Hand = Record<string, number>;

export interface Player {
  settlements: string[];
  cities: string[];
  roads: string[];
  ships: string[];
  hand: Hand;
  cards: string[];
  knights: number;
  points: number;
  house?: Record<string, unknown>;
}

export interface Position {
  turn: string;
  rolled: boolean;
  robber: string | null;
  players: Record<string, Player>;
  numbers: Record<string, number>;
  bag: number[];
  winner: string | null;
  legal: string[];
}

export interface GameRecord {
  rules: Record<string, unknown>;
  seats: string[];
  names?: Record<string, string>;
  title?: string;
  seed?: string;
  board: { hexes: { at: string; terrain: string; number?: number }[]; harbours: { at: string; trade: string }[] };
  start?: Record<string, unknown>;
  moves: string[];
}

export function skerry(args: string[], input = ""): string {
  return execFileSync("target/release/skerry", args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

/** A record with no moves. `flags` are those of `skerry new`. */
export function newRecord(flags: string, changes: Partial<GameRecord> = {}): GameRecord {
  const record: GameRecord = JSON.parse(skerry(["new", ...flags.split(" ")]));
  return { ...record, seed: "5".repeat(64), ...changes, rules: { ...record.rules, ...changes.rules } };
}

/** Whole games of `skerry play`. */
export function playedGames(flags: string): GameRecord[] {
  const folder = mkdtempSync(join(tmpdir(), "skerry-"));
  skerry(["play", ...flags.split(" "), "--seed", "puffin", "--records", folder]);
  const games = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
  rmSync(folder, { recursive: true });
  return games;
}

export function positionOf(record: GameRecord): Position {
  return JSON.parse(skerry(["replay", "-"], JSON.stringify(record)));
}

export function handOf(cards: string): Hand {
  const hand: Hand = {};
  for (const card of cards.split(" ").filter(Boolean)) hand[card] = (hand[card] ?? 0) + 1;
  return hand;
}

export function cardsOf(hand: Hand): string[] {
  return RESOURCES.flatMap((resource) => Array<string>(hand[resource] ?? 0).fill(resource));
}

/** The names of the three hexes at a corner that is written with `N` or `S`. */
export function hexesAt(corner: string): string[] {
  const [q, r] = corner.split(":")[0].split(",").map(Number);
  const way = corner.endsWith("N") ? -1 : 1;
  return [`${q},${r}`, `${q},${r + way}`, `${q - way},${r + way}`];
}

/** The two corners of a side that is written with `NE`, `E` or `SE`. */
export function endsOf(side: string): string[] {
  const [q, r] = side.split(":")[0].split(",").map(Number);
  const corners = [`${q},${r}:N`, `${q + 1},${r - 1}:S`, `${q},${r + 1}:N`, `${q},${r}:S`];
  const first = ["NE", "E", "SE"].indexOf(side.split(":")[1]);
  return corners.slice(first, first + 2);
}
