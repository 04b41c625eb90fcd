// A plain, greedy player, so that whole games end soon. It reads the position from the command line.

import { cardsOf, endsOf, type Hand, hexesAt, type Position, RESOURCES } from "./engine";

const COSTS: Record<string, Hand> = {
  road: { wood: 1, brick: 1 },
  settle: { wood: 1, brick: 1, wool: 1, wheat: 1 },
  city: { wheat: 2, ore: 3 },
  buy: { wool: 1, wheat: 1, ore: 1 },
};

function dotsAt(position: Position, corner: string): number {
  const numbers = hexesAt(corner).map((hex) => position.numbers[hex]);
  return numbers.reduce((sum, number) => sum + (number ? 6 - Math.abs(7 - number) : 0), 0);
}

function isFree(position: Position, corner: string): boolean {
  const buildings = Object.values(position.players).flatMap((player) => [...player.settlements, ...player.cities]);
  const sharedHexes = (other: string): number => hexesAt(other).filter((hex) => hexesAt(corner).includes(hex)).length;
  return buildings.every((other) => sharedHexes(other) < 2);
}

/** What the seat is saving up for. */
function goal(position: Position, hasCards: boolean): string {
  const { settlements, cities, roads } = position.players[position.turn];
  const hasSite = roads.flatMap(endsOf).some((corner) => isFree(position, corner));
  if (hasSite && settlements.length < 5) return "settle";
  if (settlements.length > 0 && cities.length < 4) return "city";
  return hasCards && roads.length >= 8 ? "buy" : "road";
}

function worth(position: Position, move: string, hasCards: boolean): number {
  const [seat, verb, ...rest] = move.split(" ");
  const [aim, { hand }] = [goal(position, hasCards), position.players[seat]];
  const spare = (card: string): number => hand[card] - (COSTS[aim][card] ?? 0);
  switch (verb) {
    case "city":
    case "settle":
    case "harvest":
      return 100 + dotsAt(position, rest[0]);
    case "road": {
      const sites = endsOf(rest[0]).filter((corner) => isFree(position, corner));
      return aim === "settle" ? -1 : 20 + Math.max(0, ...sites.map((corner) => dotsAt(position, corner)));
    }
    case "buy":
      return 10;
    case "bank":
      return spare(rest[1]) >= Number(rest[0]) && spare(rest[2]) < 0 ? 9 - Number(rest[0]) : -2;
    case "robber":
      return rest.length;
    case "card":
      return rest[0] === "ace" ? -1 : 0;
    case "knight":
    case "roads":
    case "plenty":
    case "monopoly":
      return 50;
    default:
      return 0;
  }
}

export function chooseMove(position: Position, hasCards: boolean): string {
  const scored = position.legal.map((move) => ({ move, worth: worth(position, move, hasCards) }));
  return scored.reduce((best, next) => (next.worth > best.worth ? next : best)).move;
}

/** Half the hand, from its largest heaps. */
export function chooseDiscard(position: Position, seat: string): string {
  const hand = { ...position.players[seat].hand };
  const discard: Hand = {};
  for (let left = Math.floor(cardsOf(hand).length / 2); left > 0; left--) {
    const card = RESOURCES.reduce((most, next) => (hand[next] > hand[most] ? next : most));
    hand[card] -= 1;
    discard[card] = (discard[card] ?? 0) + 1;
  }
  return `${seat} discard ${cardsOf(discard).join(" ")}`;
}
