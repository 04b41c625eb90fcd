// Plays the app as a person would: by tapping what is on the screen.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type GameRecord, type Position, positionOf } from "./engine";
import { waitToSee } from "./patience";

const CARD_NAMES: Record<string, string> = {
  knight: "Knight|Soldier",
  roads: "Road Building",
  plenty: "Year of Plenty",
  monopoly: "Monopoly",
};

export class Table {
  readonly main: Locator;
  readonly ask: Locator;
  readonly detail: Locator;

  constructor(
    readonly page: Page,
    private readonly hasTouch = true,
  ) {
    this.main = page.locator(".main-action");
    this.ask = page.locator(".ask");
    this.detail = page.locator(".detail");
  }

  async pickFile(content: string | Buffer, name = "game.json"): Promise<void> {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Imports a record from the front page. */
  async open(record: GameRecord): Promise<void> {
    await this.page.goto("/");
    await this.pickFile(JSON.stringify(record));
    await expect(this.main).toBeVisible();
  }

  /** Imports a record, and lifts the cover. */
  async sitDown(record: GameRecord): Promise<void> {
    await this.open(record);
    await this.liftCover();
  }

  /** The open game's record, as it is saved. */
  async record(): Promise<GameRecord> {
    const text = await this.page.evaluate(() => localStorage.getItem(`skerry.game.${location.hash.split("=")[1]}`));
    return JSON.parse(text ?? "null").record;
  }

  async position(): Promise<Position> {
    return positionOf(await this.record());
  }

  async lastMove(): Promise<string | undefined> {
    return (await this.record()).moves.at(-1);
  }

  /** Waits until the dock takes presses, and what follows a frame has been done. */
  async settle(): Promise<void> {
    await expect(this.page.locator("[data-unseen], body.fetching, [aria-busy=true]")).toHaveCount(0);
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(target: string | RegExp | Locator): Promise<void> {
    const control = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    await control.evaluate(waitToSee, undefined);
    // A greyed control says why when it is pressed, so there is no waiting for it to be enabled.
    const force = await control.evaluate((it) => it.matches(".off"));
    await (this.hasTouch ? control.tap({ force }) : control.click({ force }));
  }

  async tapAt(x: number, y: number, on = "body"): Promise<void> {
    await this.page.locator(on).evaluate(waitToSee, { x, y });
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async pressEnter(): Promise<void> {
    await this.page.locator(":focus").evaluate(waitToSee, "key" as const);
    await this.page.keyboard.press("Enter");
  }

  /** Where a place is on the screen. It may be a hex, a corner or a side, marked or not. */
  async pixel(place: string): Promise<{ x: number; y: number }> {
    return this.page.locator(".board.live").evaluate(async (board: SVGSVGElement, name) => {
      // The view follows a move with the next frame.
      await new Promise(requestAnimationFrame);
      const [hex, part] = name.split(":");
      const [q, r] = hex.split(",").map(Number);
      const half = 30 * Math.sqrt(3);
      const offsets: Record<string, number[]> = {
        N: [0, -60],
        S: [0, 60],
        NE: [half / 2, -45],
        E: [half, 0],
        SE: [half / 2, 45],
      };
      const [x, y] = offsets[part] ?? [0, 0];
      const point = new DOMPoint(half * (2 * q + r) + x, 90 * r + y).matrixTransform(board.getScreenCTM() ?? undefined);
      return { x: point.x, y: point.y };
    }, place);
  }

  async tapPlace(place: string, offBy = 0): Promise<void> {
    const { x, y } = await this.pixel(place);
    await this.tapAt(x + offBy, y, ".viewport");
  }

  async liftCover(): Promise<void> {
    await expect(this.main).toBeVisible();
    if (await this.page.locator("[data-cover]").count()) await this.tap(this.main);
  }

  /** The hands that the page shows, as lists of counts by seat. */
  async shownHands(): Promise<Record<string, number[]>> {
    return this.page.evaluate(() => {
      const hands = [...document.querySelectorAll<HTMLElement>("[data-hand]")];
      const counts = (hand: HTMLElement): number[] =>
        [...hand.querySelectorAll<HTMLElement>("[data-resource]")].map((card) => Number(card.dataset.count));
      return Object.fromEntries(hands.map((hand) => [hand.dataset.hand, counts(hand)]));
    });
  }

  async offer(give: string[], take: string[]): Promise<void> {
    await this.tap("Trade");
    await this.compose(give, take);
  }

  async compose(give: string[], take: string[]): Promise<void> {
    for (const card of give) await this.tap(new RegExp(`^Give ${card}:`));
    for (const card of take) await this.tap(new RegExp(`^Get ${card}:`));
    await this.tap(this.main);
  }

  /** Makes a move that is written in the notation, without its outcome, and checks that it was recorded. */
  async play(move: string): Promise<void> {
    const before = (await this.record()).moves.length;
    await this.liftCover();
    const [, verb, ...rest] = move.split(" ");
    const coverHasRolled = verb === "roll" && (await this.record()).moves.length > before;
    if (!coverHasRolled) await this.tapOut(verb, rest);
    await this.expectMove(before, move);
  }

  protected async expectMove(index: number, move: string): Promise<void> {
    expect((await this.record()).moves[index]?.slice(0, move.length)).toBe(move);
  }

  private async tapOut(verb: string, rest: string[]): Promise<void> {
    if (verb in CARD_NAMES) {
      await this.tap(this.page.locator(".hand").getByRole("button", { name: /development card/ }));
      await this.tap(new RegExp(`^Play (${CARD_NAMES[verb]})$`));
      if (!rest.length) return;
    }
    switch (verb) {
      case "settle":
      case "city":
      case "road":
      case "harvest":
        await this.tapPlace(rest[0]);
        return this.tapPlace(rest[0]);
      case "ship":
        if (
          await this.button(/^Ship:/)
            .and(this.page.locator(":not(.off)"))
            .count()
        )
          await this.tap(/^Ship:/);
        await this.tapPlace(rest[0]);
        if (await this.page.locator(".tool.option").count()) await this.tap(this.page.locator(".tool.option").last());
        break;
      case "sail":
        await this.tap("Move a ship");
        for (const side of rest) await this.tapPlace(side);
        break;
      case "robber":
      case "pirate":
        if (rest[0] === "frame") await this.tap("Send the pirate off the map");
        else await this.tapPlace(rest[0]);
        if (rest[1] && (await this.main.innerText()).startsWith("Choose")) await this.tapVictim(rest[1]);
        break;
      case "steal":
        await this.tapVictim(rest[0]);
        break;
      case "chit":
        if (rest[2]) await this.tapPlace(rest[2]);
        break;
      case "discard":
        for (const card of rest) await this.tap(new RegExp(`^Discard ${card}`));
        break;
      case "plenty":
      case "gold":
        for (const card of rest) await this.tap(`Take ${card}`);
        break;
      case "monopoly":
        await this.tap(`Name ${rest[0]}`);
        break;
      case "buy":
        await this.tap(/^Development card:/);
        break;
      case "card":
        await this.tap(rest[0] === "ace" ? "Ace" : `Number ${rest[0]}`);
        break;
      case "bank":
        await this.tap("Trade");
        for (let given = 0; given < Number(rest[0]); given++) await this.tap(new RegExp(`^Give ${rest[1]}:`));
        await this.tap(new RegExp(`^Get ${rest[2]}:`));
        return this.tap(/^Bank/);
    }
    await this.tap(this.main);
  }

  private async tapVictim(seat: string): Promise<void> {
    await this.tap(this.page.locator(".tool.option", { has: this.page.locator(`.seat-${seat}`) }));
  }
}

/** Every test gets a table, the same chance each time it runs, and a failure if the page throws or logs an error. */
export const test = base.extend<{ table: Table }>({
  table: async ({ page, hasTouch }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.addInitScript(() => {
      crypto.getRandomValues = <T extends ArrayBufferView | null>(view: T): T => {
        // The count is kept in the window's name, which outlasts a reload.
        window.name = String(Number(window.name) + 1);
        let state = Number(window.name) * 7919;
        const bytes = view ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength) : [];
        for (let index = 0; index < bytes.length; index++) {
          state = (state * 48271) % 2147483647;
          bytes[index] = state >> 8;
        }
        return view;
      };
    });
    await use(new Table(page, hasTouch));
    expect(errors).toEqual([]);
  },
});

export { expect };
