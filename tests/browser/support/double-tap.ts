// An impatient finger.

import type { Locator, Page } from "@playwright/test";
import { waitToSee } from "./patience";
import { Table } from "./table";

/** From the quickest double tap to the slowest, in milliseconds between the touches. */
export const GAPS: number[] = [120, 250, 380];

/** Two touches, a few pixels apart. They bear their own times, so a busy machine cannot stretch the gap. */
export async function doubleTapAt(page: Page, x: number, y: number, gap: number): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const start = Date.now();
  const touches: Promise<unknown>[] = [];
  for (const [after, offBy] of [
    [0, 0],
    [gap, 3],
  ]) {
    await new Promise((done) => setTimeout(done, start + after - Date.now()));
    const timestamp = (start + after) / 1000;
    // A finger does not wait for the page to have heard it.
    touches.push(
      device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + offBy, y }], timestamp }),
      device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
    );
  }
  await Promise.all(touches);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await device.detach();
}

export async function doubleTap(control: Locator, gap: number): Promise<void> {
  // A control that explains why it is unavailable can be tapped too, which Playwright's own checks would refuse.
  await control.evaluate((it) => it.scrollIntoView({ block: "center", inline: "center", behavior: "instant" }));
  await control.evaluate(waitToSee, undefined);
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not drawn`);
  await doubleTapAt(control.page(), box.x + box.width / 2, box.y + box.height / 2, gap);
}

/** Double-taps every button but the cards, which count each tap, and every confirmation on the board. */
export class DoubleTapTable extends Table {
  doubleTaps = 0;

  private nextGap(): number {
    return GAPS[this.doubleTaps++ % GAPS.length];
  }

  override async tap(target: string | RegExp | Locator): Promise<void> {
    const control = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    if ((await control.getAttribute("data-repeats")) !== null) return super.tap(control);
    await doubleTap(control, this.nextGap());
  }

  override async tapPlace(place: string): Promise<void> {
    if (!(await this.page.locator(`.chosen[data-target='${place}']`).count())) return super.tapPlace(place);
    const { x, y } = await this.pixel(place);
    await doubleTapAt(this.page, x, y, this.nextGap());
  }
}
