// Several devices, each with a profile of its own, at a site that has real relays.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { type Browser, type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { prefer } from "./bots";
import type { GameRecord } from "./engine";
import { Host } from "./host";
import { Table } from "./table";

/** Outside a network namespace WebRTC is always blocked, so that no test is heard on a real network. */
export const CAN_GO_DIRECT: boolean = Boolean(process.env.OWN_NETWORK);

/** It passes `relay-N` on to its relays, as `scripts/run` does. */
export class Site extends Host {
  readonly relays: ChildProcessWithoutNullStreams[] = [];
  readonly ports: number[] = [];
  ice: unknown[] = [];

  constructor() {
    super();
    this.server.on("upgrade", (request, socket) => {
      const relay = connect(this.ports[Number(request.url?.split("relay-")[1])], "127.0.0.1");
      const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      relay.write(`GET / HTTP/1.1\r\n${headers.join("")}\r\n`);
      relay.setNoDelay().pipe(socket).pipe(relay);
      relay.on("error", () => socket.destroy());
      socket.on("error", () => relay.destroy());
    });
  }

  useRelayAt(port: number): void {
    this.ports.push(port);
    const relays = this.ports.map((_, index) => `relay-${index}`);
    this.replaced["relays.json"] = JSON.stringify({ relays, ice: this.ice });
  }

  async addRelay(...flags: string[]): Promise<void> {
    const relay = spawn("target/debug/skerry-relay", flags);
    this.relays.push(relay);
    const [said] = await once(relay.stdout, "data");
    this.useRelayAt(Number(String(said).match(/:(\d+)/)?.[1]));
  }

  override stop(): void {
    for (const relay of this.relays) relay.kill();
    super.stop();
  }
}

/** A device in a room. The record is the host's. */
export class Phone extends Table {
  host: Phone = this;

  override async record(): Promise<GameRecord> {
    const stored = await this.host.stored();
    const room = JSON.parse(Object.entries(stored).find(([key]) => key.startsWith("skerry.room."))?.[1] ?? "");
    return JSON.parse(stored[`skerry.game.${room.game}`]).record;
  }

  async stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Waits until this screen shows the host's latest move. */
  async catchUp(): Promise<void> {
    const lag = async (): Promise<number> =>
      (await this.record()).moves.length - Number(await this.page.locator("[data-moves]").getAttribute("data-moves"));
    await expect.poll(lag, { intervals: [20, 50, 100], timeout: 45_000 }).toBe(0);
  }

  protected override async expectMove(index: number, move: string): Promise<void> {
    const isMade = async (): Promise<boolean> =>
      (await this.record()).moves.slice(index).some((it) => it.startsWith(move));
    await expect.poll(isMade, { intervals: [20, 50, 100], timeout: 45_000, message: move }).toBe(true);
    await this.catchUp();
  }

  async route(): Promise<string | null> {
    await this.tap("Menu");
    const route = await this.page.locator("[data-route]").getAttribute("data-route");
    await this.tap("Close");
    return route;
  }
}

export class Party {
  readonly site = new Site();
  readonly errors: string[] = [];
  address = "";
  link = "";
  goesDirect = false;
  /** What is done to each new device. */
  prepare?: (page: Page) => Promise<void>;
  private readonly profiles: BrowserContext[] = [];

  constructor(private readonly browser: Browser) {}

  async device(): Promise<Phone> {
    const profile = await this.browser.newContext();
    this.profiles.push(profile);
    if (!(this.goesDirect && CAN_GO_DIRECT)) {
      await profile.addInitScript(() => Reflect.deleteProperty(window, "RTCPeerConnection"));
    }
    const page = await profile.newPage();
    page.on("pageerror", (error) => this.errors.push(String(error)));
    await prefer(page, { pace: "instant", mutes_offers: true });
    await this.prepare?.(page);
    return new Phone(page);
  }

  async readLink(host: Phone): Promise<void> {
    this.link = await host.page.getByLabel("The room's link").inputValue();
  }

  /** Opens a lobby for the new-game page's choice, after `choose` has changed that. */
  async lobby(choose?: (host: Phone) => Promise<void>): Promise<Phone> {
    const host = await this.device();
    await host.page.goto(`${this.address}#new`);
    await host.page.getByLabel("Player 1's name").fill("Ada");
    await choose?.(host);
    await host.tap(host.page.getByRole("link", { name: "Invite" }));
    await this.readLink(host);
    return host;
  }

  /** Opens a saved game to other devices. */
  async open(record: GameRecord): Promise<Phone> {
    const host = await this.device();
    await host.page.goto(this.address);
    await host.pickFile(JSON.stringify(record));
    await host.tap("Menu");
    await host.tap(host.page.getByRole("link", { name: "Invite friends' phones" }));
    await this.readLink(host);
    await host.tap("Close");
    return host;
  }

  /** `seat` is a colour's name, or in a game a player's. Without it the guest watches. */
  async join(host: Phone, name: string, seat?: string, guest?: Phone): Promise<Phone> {
    guest ??= await this.device();
    guest.host = host;
    await guest.page.goto(this.link);
    await guest.page.getByLabel("Your name").fill(name);
    if (seat) await guest.tap(seat);
    await guest.tap(seat ? "Join" : "Watch");
    await host.tap(`Admit ${name}`);
    await expect(guest.main.or(guest.page.getByText("You are in."))).toBeVisible();
    return guest;
  }

  /** A lobby's host, its guest Benedict, and a third device that has yet to knock. */
  async lobbyWithOneAtTheDoor(): Promise<Phone[]> {
    const [host, waiting] = [await this.lobby(), await this.device()];
    const guest = await this.join(host, "Benedict", "Blue");
    await waiting.page.goto(this.link);
    await expect(waiting.button("Watch")).toBeVisible();
    return [host, guest, waiting];
  }

  async end(): Promise<void> {
    await Promise.all(this.profiles.map((profile) => profile.close()));
    this.site.stop();
  }
}

export const test = base.extend<{ party: Party }>({
  party: async ({ browser }, use) => {
    const party = new Party(browser);
    await party.site.addRelay();
    party.address = await party.site.start();
    await use(party);
    await party.end();
    expect(party.errors).toEqual([]);
  },
});
