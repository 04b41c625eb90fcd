// Plays a game out by taps, and holds the page against the engine after every move.

import { cardsOf, type Position, RESOURCES } from "./engine";
import { chooseDiscard, chooseMove } from "./player";
import { expect, type Table } from "./table";

const MOST_MOVES = 1500;

function piecesOf(position: Position): string[] {
  return Object.entries(position.players).flatMap(([seat, player]) => [
    ...player.settlements.map((at) => `${seat} settlement ${at}`),
    ...player.cities.map((at) => `${seat} city ${at}`),
    ...player.roads.map((at) => `${seat} road ${at}`),
    ...player.ships.map((at) => `${seat} ship ${at}`),
  ]);
}

interface Shown {
  pieces: string[];
  robber: string | undefined;
  cover: string | undefined;
  /** The lines of the log that name a hidden card. */
  secrets: string[];
}

function readPage(): Shown {
  const lines = [...document.querySelectorAll(".log li, [role=log]")].map((line) => line.textContent ?? "");
  return {
    pieces: [...document.querySelectorAll<SVGElement>("[data-piece]")].map((piece) => piece.dataset.piece ?? ""),
    robber: document.querySelector<SVGElement>("[data-figure^=robber]")?.dataset.figure?.split(" ")[1],
    cover: document.querySelector<HTMLElement>("[data-cover]")?.dataset.cover,
    secrets: lines.filter((line) => /stole 1 |bought a (?!development)/.test(line)),
  };
}

/** Checks the board and the cover, lifts it, and gives the seat whose hand is then shown. */
async function checkPage(table: Table, position: Position): Promise<string | undefined> {
  const shown = await table.page.evaluate(readPage);
  expect(shown.pieces.sort()).toEqual(piecesOf(position).sort());
  expect(shown.robber ?? null).toBe(position.robber);
  if (shown.cover) {
    expect(await table.shownHands()).toEqual({});
    expect(shown.secrets).toEqual([]);
    // Lifting this cover is the next move, and the hand is checked after it.
    if ((await table.main.innerText()).endsWith(", roll")) return shown.cover;
    await table.tap(table.main);
  }
  const hands = await table.shownHands();
  const [seat] = Object.keys(hands);
  if (seat) expect(hands).toEqual({ [seat]: RESOURCES.map((card) => position.players[seat].hand[card]) });
  return seat;
}

/** The active seat offers a card, and the next seat counters by asking for two. False if the hands do not allow it. */
async function haggle(table: Table, position: Position): Promise<boolean> {
  const { seats, names = {} } = await table.record();
  const rival = seats[(seats.indexOf(position.turn) + 1) % seats.length];
  const give = RESOURCES.find((card) => position.players[position.turn].hand[card] >= 2);
  const take = cardsOf(position.players[rival].hand).find((card) => card !== give);
  if (!give || !take) return false;
  await table.offer([give], [take]);
  expect(await table.shownHands()).toEqual({});
  await table.tap(new RegExp(`^${names[rival] ?? rival}: Counter$`, "i"));
  await table.compose([], [give]);
  await table.tap(table.main);
  expect(await table.lastMove()).toBe(`${position.turn} trade ${rival} ${give} ${give} for ${take}`);
  return true;
}

/** Plays to the win, with a counter-offer, and a reload at the first discard. It gives what it met on the way. */
export async function playToTheWin(table: Table, hasCards: boolean): Promise<Set<string>> {
  const met = new Set<string>();
  for (let count = 0; count < MOST_MOVES; count++) {
    const position = await table.position();
    if (position.winner) {
      await expect(table.ask).toContainText("wins!");
      for (const [seat, { points }] of Object.entries(position.players)) {
        await expect(table.page.locator(`[data-result=${seat}] .total`)).toHaveText(`${points} points`);
      }
      return met;
    }
    const isDiscarding = position.legal.length === 0;
    if (isDiscarding && !met.has("reload")) {
      await table.page.reload();
      await expect(table.page.locator("[data-cover]")).toBeVisible();
      met.add("reload");
    }
    const seat = await checkPage(table, position);
    const canTrade = position.legal.includes(`${position.turn} end`);
    if (canTrade && !met.has("counter-offer") && (await haggle(table, position))) {
      met.add("counter-offer");
      continue;
    }
    const move = isDiscarding ? chooseDiscard(position, seat ?? "") : chooseMove(position, hasCards);
    if (seat) expect(move.split(" ")[0]).toBe(seat);
    await table.play(move);
    met.add(move.split(" ")[1]);
  }
  throw new Error(`nobody won in ${MOST_MOVES} moves`);
}
