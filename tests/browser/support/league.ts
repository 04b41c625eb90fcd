// Results to start tests from, and the screens of the league, the puzzle, the duel and game night.

import { sitWithBots } from "./bots";
import { midGame } from "./positions";
import { storeAll } from "./saves";
import type { Scene } from "./scenes";
import type { Table } from "./table";

const COLOURS: string[] = ["red", "blue", "white", "orange"];
const PLAYERS: string[] = ["Ada", "Benedict", "Chen", "hard", "Dara", "medium", "Ada"];

/** Stored results of so many games between four people and two bots, by their keys. */
export function results(count: number): Record<string, string> {
  const result = (number: number): string[] => {
    const size = 2 + (number % 3);
    const seat = (order: number): object => {
      const player = PLAYERS[(number + order) % 6];
      const place = 1 + ((order + number * number + (number >> 2)) % size);
      const who = /^[a-z]/.test(player) ? { bot: player } : { name: player };
      const luck = ((number * 37 + order * 91) % 241) - 120;
      return { seat: COLOURS[order], ...who, points: 12 - 2 * place, place, luck, accuracy: 65 + ((number * 7) % 25) };
    };
    const game = ["duel", "advanced", "knights"][number % 3];
    const seats = Array.from({ length: size }, (_, order) => seat(order));
    const stored = { format: 1, id: `${number}`, ended: 1.79e12 + 1e6 * number, game, rated: number % 4 < 3, seats };
    return [`result.${number}`, JSON.stringify(stored)];
  };
  return Object.fromEntries(Array.from({ length: count }, (_, number) => result(number)));
}

export function regulars(): Record<string, string> {
  const person = (name: string, colour: string): string[] => [
    `person.${name.toLowerCase()}`,
    JSON.stringify({ format: 1, name, colour, seen: 1, changed: 0 }),
  ];
  return Object.fromEntries([
    person("Ada", "green"),
    person("Benedict", "blue"),
    person("Chen", "orange"),
    person("Dara", "red"),
  ]);
}

/** Red, named Ada, and the others at the companion, ready for the first roll. */
export async function gameNight(table: Table, colours: string[], board: string, rolls = "Your dice"): Promise<void> {
  await table.page.goto("/table/#dice");
  for (const colour of colours) await table.tap(new RegExp(`^${colour}`));
  await table.page.getByRole("textbox").first().fill("Ada");
  await table.page.getByLabel("Board").selectOption({ label: board });
  await table.tap(rolls);
  await table.tap("Start game");
}

async function league(table: Table, fragment: string): Promise<void> {
  await storeAll(table.page, results(40));
  await table.page.goto(`/league/${fragment}`);
  await table.page.getByText("Latest games").waitFor();
}

export const LEAGUE_PAGES: Record<string, Scene> = {
  async duel(table) {
    await storeAll(table.page, regulars());
    await table.tap(table.page.getByRole("link", { name: "Duel" }));
    await table.tap(table.page.getByRole("switch", { name: /^Clock/ }));
  },
  league: (table) => league(table, ""),
  player: (table) => league(table, "#player=ada"),
  async "puzzle archive"(table) {
    await table.page.clock.setFixedTime("2026-12-27T12:00");
    await storeAll(table.page, { "puzzle.2026-12-26": '{"format":1,"state":"solved-on-the-day","misses":0}' });
    await table.page.goto("/puzzle/#archive");
    await table.page.getByText("Streak: 1 day.").waitFor();
  },
};

export const LEAGUE_SCENES: Record<string, Scene> = {
  async "on the clock"(table) {
    await sitWithBots(table, midGame(), ["red"], { conduct: { is_rated: true, clock: { turn: 600, reserve: 300 } } });
  },
  async "puzzle answer"(table) {
    await storeAll(table.page, { "puzzle.2026-12-25": '{"format":1,"state":"solved-later","misses":1}' });
    await table.page.goto("/puzzle/#date=2026-12-25");
    await table.button("Share").waitFor();
  },
  async "game night"(table) {
    await gameNight(table, ["Red", "Blue", "White", "Orange"], "Beginner board");
    await table.tap("5");
  },
};
