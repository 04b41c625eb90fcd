import { expect } from "@playwright/test";
import { newRecord } from "../browser/support/engine";
import { NAMES } from "../browser/support/positions";
import { CAN_GO_DIRECT, type Phone, test } from "../browser/support/room";
import { playOne } from "../browser/support/room-game";
import { percentile, report } from "./measures";

const MOVES = 80;

/** Runs in the page. It notes each click, the end of the frame that shows each move, and what a data channel brings. */
function watch(): void {
  const seen = { click: 0, painted: {} as Record<string, number>, bytes: 0 };
  Object.assign(window, { seen });
  addEventListener("click", ({ timeStamp }) => (seen.click = performance.timeOrigin + timeStamp), true);
  new MutationObserver(() => {
    const moves = document.querySelector<HTMLElement>("[data-moves]")?.dataset.moves ?? "";
    requestAnimationFrame(() => setTimeout(() => (seen.painted[moves] ??= performance.timeOrigin + performance.now())));
  }).observe(document, { subtree: true, attributeFilter: ["data-moves"] });
  const prototype = window.RTCPeerConnection?.prototype ?? {};
  const create = prototype.createDataChannel;
  prototype.createDataChannel = function (...given): RTCDataChannel {
    const channel = create.apply(this, given);
    channel.addEventListener("message", ({ data }) => (seen.bytes += data.byteLength));
    return channel;
  };
}

for (const route of ["direct", "relayed"]) {
  test(`four devices, ${route}`, async ({ party }) => {
    test.skip(route === "direct" && !CAN_GO_DIRECT, "there is no network namespace");
    party.goesDirect = route === "direct";
    const red = await party.open(newRecord("--seats 4", { names: NAMES }));
    const phones: Record<string, Phone> = { red };
    let [events, relayed] = [0, 0];
    for (const seat of ["red", "blue", "white", "orange"]) {
      const phone = phones[seat] ?? (await party.device());
      await phone.page.addInitScript(watch);
      phone.page.on("websocket", (socket) => {
        socket.on("framesent", () => events++);
        if (seat === "blue") socket.on("framereceived", ({ payload }) => (relayed += payload.length));
      });
      if (seat === "red") await red.page.reload().then(() => red.tap("Close"));
      else phones[seat] = await party.join(red, NAMES[seat], NAMES[seat], phone);
    }
    for (const phone of Object.values(phones)) await expect.poll(() => phone.route()).toBe(route);

    const received = async (): Promise<number> => relayed + (await phones.blue.page.evaluate<number>("seen.bytes"));
    const [times, bytes, start]: [number[], number[], number] = [[], [], Date.now()];
    events = 0;
    for (let move = 0; move < MOVES; move++) {
      const before = await received();
      await playOne(phones);
      await red.page.waitForTimeout(600);
      const { moves } = await red.record();
      const mover = phones[moves.at(-1)?.split(" ")[0] ?? ""];
      const tapped = await mover.page.evaluate<number>("seen.click");
      for (const phone of Object.values(phones).filter((other) => other !== mover)) {
        await phone.catchUp();
        times.push((await phone.page.evaluate<number>(`seen.painted[${moves.length}]`)) - tapped);
      }
      bytes.push((await received()) - before);
    }
    const minutes = (Date.now() - start) / 60_000;
    report(`${route}: tap to paint on the others`, times);
    console.log(
      `${route}: bytes to one guest for a move: median ${percentile(bytes, 0.5)}, 95th percentile ${percentile(bytes, 0.95)}`,
    );
    console.log(
      `${route}: ${Math.round(events / minutes)} events a minute from all four, at ${Math.round(MOVES / minutes)} moves a minute`,
    );
    events = 0;
    await red.page.waitForTimeout(30_000);
    console.log(`${route}: ${2 * events} events a minute while nobody moves`);

    const returns: number[] = [];
    for (let run = 0; run < 5; run++) {
      const left = Date.now();
      await phones.blue.page.reload();
      await phones.blue.page.locator("[data-hand]").waitFor();
      returns.push(Date.now() - left);
    }
    report(`${route}: from a guest's reload to the present board`, returns);
  });
}
