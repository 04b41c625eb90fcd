// Positions and scenes of the scenarios.

import { type GameRecord, newRecord } from "./engine";
import { from, type Players, withMoves } from "./positions";
import type { Scene } from "./scenes";

export const printed = (map: string, seats = 4): GameRecord =>
  newRecord(`--map ${map} --layout beginner --seats ${seats}`);

const RIVALS = { blue: { settlements: ["-3,2:N"] }, white: { settlements: ["2,-2:N"] } };

/** Red's turn on the Fog Islands, where a ship on 0,-2:SE reaches the fog at -1,-1. */
export function byTheFog(players: Players = {}): GameRecord {
  const red = { settlements: ["0,-1:N"], hand: "wood wool ".repeat(3) };
  return from(printed("fog-islands"), RIVALS, { red, ...players }, {});
}

/** Red's turn on the Four Islands, where Red's ships have reached a new island at 0,-1:S. */
export function landfall(): GameRecord {
  const pieces = {
    red: { settlements: ["-1,-1:N", "0,-3:N"], ships: ["-1,0:NE", "0,0:W"] },
    blue: { settlements: ["-2,-1:S", "2,-2:N"] },
  };
  const record = newRecord("--map four-islands --layout beginner --seats 4 --rule harbourmaster=true");
  return from(record, pieces, { red: { hand: "wood brick wool wheat" } }, {});
}

export const SCENARIO_SCENES: Record<string, Scene> = {
  async "fog lifted"(table) {
    await table.sitDown(withMoves(byTheFog(), "red ship 0,-2:SE", "red explore -1,-1 hills 9"));
  },
  async "island bonus"(table) {
    await table.sitDown(landfall());
    await table.tapPlace("0,-1:S");
  },
  async "design scenario"(table) {
    await table.page.goto("/design#layout=beginner&seats=4&map=fog-islands");
    await table.tap("Scenario");
    await table.tap("Fog");
  },
};
