// A game across devices, played by taps.

import { expect } from "@playwright/test";
import { positionOf, RESOURCES } from "./engine";
import { chooseDiscard, chooseMove } from "./player";
import type { Phone } from "./room";

/** Makes the next move of one of `phones`, and checks what its screen showed. False once the game is over. */
export async function playOne(phones: Record<string, Phone>): Promise<boolean> {
  const all = Object.entries(phones);
  for (;;) {
    const record = await all[0][1].record();
    const position = positionOf(record);
    if (position.winner) return false;
    const mover = position.legal[0]?.split(" ")[0];
    for (const [seat, phone] of all.filter(([seat]) => (mover ?? seat) === seat)) {
      await phone.catchUp();
      if (!mover && !(await phone.ask.innerText()).includes(", discard")) continue;
      await expect(phone.page.locator("[data-cover]")).toHaveCount(0);
      const hands = await phone.shownHands();
      if (Object.keys(hands).length)
        expect(hands).toEqual({ [seat]: RESOURCES.map((card) => position.players[seat].hand[card]) });
      await phone.play(mover ? chooseMove(position, true) : chooseDiscard(position, seat));
      return true;
    }
    await all[0][1].page.waitForTimeout(50);
  }
}
