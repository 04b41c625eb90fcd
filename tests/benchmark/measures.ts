// What the benchmarks share: a slow processor, a stopwatch in the page, and long games.

import type { CDPSession, Page } from "@playwright/test";
import { type GameRecord, playedGames } from "../browser/support/engine";

export async function slowDown(page: Page): Promise<CDPSession> {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return device;
}

/** Chromium slows a page by interrupting it, which costs more than it should on some virtual machines. */
export async function realSlowdown(page: Page): Promise<number> {
  const time = async (): Promise<number> => {
    const work = (): number => {
      const start = performance.now();
      for (let round = 0, sum = 1; round < 2e7 && sum; round++) sum = (Math.imul(sum, 31) + round) | 1;
      return performance.now() - start;
    };
    const times: number[] = [];
    for (let run = 0; run < 7; run++) times.push(await page.evaluate(work));
    return percentile(times, 0.5);
  };
  const free = await time();
  await slowDown(page);
  return (await time()) / free;
}

export function percentile(times: number[], share: number): number {
  return Math.round(times.toSorted((one, other) => one - other)[Math.ceil(share * times.length) - 1]);
}

export function report(name: string, times: number[]): void {
  const figures = `median ${percentile(times, 0.5)}, 95th percentile ${percentile(times, 0.95)}`;
  console.log(`${name}: ${figures}, worst ${percentile(times, 1)} ms, of ${times.length}`);
}

/**
 * Runs in the page. `taps` gets the time from each click to the end of the next frame, and `usable` the time at which
 * the page's first heading had been painted.
 */
export function stopwatch(): void {
  const times = { taps: [] as number[], usable: 0 };
  Object.assign(window, { times });
  const whenPainted = (note: () => void): number =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = note;
      port2.postMessage(0);
    });
  addEventListener("click", ({ timeStamp }) => whenPainted(() => times.taps.push(performance.now() - timeStamp)), true);
  const observer = new MutationObserver(() => {
    if (!document.querySelector("h1")) return;
    observer.disconnect();
    whenPainted(() => Object.assign(times, { usable: performance.now() }));
  });
  observer.observe(document, { childList: true, subtree: true });
}

export async function usableAfter(page: Page): Promise<number> {
  const usable = (): number => Reflect.get(window, "times").usable;
  return (await page.waitForFunction(usable, undefined, { polling: 500 })).jsonValue() as Promise<number>;
}

/** A six-seat game of Greater Catan that is still going after 3,200 moves. */
export function longGame(): GameRecord {
  const games = playedGames("--preset greater --games 10 --bots random,random,random,random,random,random");
  const game = games.find(({ moves }) => moves.length > 3200);
  if (!game) throw new Error("no game is long enough");
  return game;
}

export async function store(page: Page, name: string, record: GameRecord, table = {}): Promise<void> {
  const save = JSON.stringify({ format: 1, played: Date.now(), table, record });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`skerry.game.${name}`, save]);
}
