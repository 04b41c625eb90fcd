// What the benchmarks share: a slow processor, a stopwatch in the page, and long games.

import type { CDPSession, Locator, Page } from "@playwright/test";
import { type GameRecord, playedGames, positionOf } from "../browser/support/engine";
import { Table } from "../browser/support/table";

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
  const { promise: usable, resolve } = Promise.withResolvers<number>();
  const times = { taps: [] as number[], usable };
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
    whenPainted(() => resolve(performance.now()));
  });
  observer.observe(document, { childList: true, subtree: true });
}

export async function usableAfter(page: Page): Promise<number> {
  return page.evaluate("times.usable");
}

/** Playwright's own scripts run on the page's thread, so they are kept clear of the frame that is being timed. */
export class UnhurriedTable extends Table {
  private readonly device: Promise<CDPSession> = this.page.context().newCDPSession(this.page);

  override async tap(target: string | RegExp | Locator): Promise<void> {
    const control = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    await control.tap({ trial: true });
    const { x, y, width, height } = (await control.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    await this.touch(x + width / 2, y + height / 2);
  }

  override async tapPlace(place: string): Promise<void> {
    const { x, y } = await this.pixel(place);
    await this.touch(x, y);
  }

  /** A finger rests on the glass for a moment. A person then waits for the view to glide and the main button to wake. */
  private async touch(x: number, y: number): Promise<void> {
    const device = await this.device;
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await this.page.waitForTimeout(80);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.page.waitForTimeout(600);
  }
}

/** A six-seat game of Greater Catan that is still going after 3,200 moves. */
export function longGame(): GameRecord {
  const games = playedGames("--preset greater --games 10 --bots random,random,random,random,random,random");
  const game = games.find(({ moves }) => moves.length > 3200);
  if (!game) throw new Error("no game is long enough");
  return game;
}

export async function store(page: Page, name: string, record: GameRecord, table = {}): Promise<void> {
  const save = JSON.stringify({
    format: 1,
    played: Date.now(),
    over: Boolean(positionOf(record).winner),
    table,
    record,
  });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`skerry.game.${name}`, save]);
}
