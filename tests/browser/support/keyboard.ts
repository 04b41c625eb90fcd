// A table that is played with Tab, the arrows and Enter, and never touched.

import type { Locator } from "@playwright/test";
import { Table } from "./table";

const MOST_KEYS = 200;

export class KeyboardTable extends Table {
  /** Presses a key until an element has the focus. */
  private async reach(element: Locator, key: string): Promise<void> {
    const handle = await element.elementHandle();
    for (let count = 0; count < MOST_KEYS; count++) {
      if (await handle?.evaluate((wanted) => wanted === document.activeElement)) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`${key} never reaches ${element}`);
  }

  /** Tabs to an element by the shorter way. */
  private async tabTo(element: Locator): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const isBefore = await element.evaluate((wanted) =>
      Boolean(wanted.compareDocumentPosition(document.activeElement ?? wanted) & Node.DOCUMENT_POSITION_FOLLOWING),
    );
    await this.reach(element, isBefore ? "Shift+Tab" : "Tab");
  }

  override async tap(target: string | RegExp | Locator): Promise<void> {
    await this.tabTo(typeof target === "string" || target instanceof RegExp ? this.button(target) : target);
    await this.pressEnter();
  }

  override async tapPlace(place: string): Promise<void> {
    await this.tabTo(this.page.locator("[data-target][tabindex='0']"));
    await this.reach(this.page.locator(`[data-target='${place}']`), "ArrowRight");
    await this.pressEnter();
  }
}
