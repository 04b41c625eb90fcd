import { ALL_SCENES } from "./support/all-scenes";
import { midGame } from "./support/positions";
import { MARK, speakPseudo, unmarkedWords } from "./support/pseudo";
import { test as roomTest } from "./support/room";
import { expect, test } from "./support/table";
import { checkWords } from "./support/words";

for (const { name, scene, mustFit } of ALL_SCENES) {
  test(`${name}: every word is from the catalogue, and longer ones fit`, async ({ table, page }) => {
    await speakPseudo(page);
    await scene(table);
    await checkWords(table, mustFit);
  });
}

roomTest("the door and the lobby: every word is from the catalogue, and longer ones fit", async ({ party }) => {
  party.prepare = speakPseudo;
  const [red, blue, waiting] = await party.lobbyWithOneAtTheDoor();
  await checkWords(waiting, false);
  await waiting.tap("Watch");
  await expect(red.button("Admit Someone")).toBeVisible();
  for (const phone of [waiting, red, blue]) await checkWords(phone, false);
});

roomTest("a game in a room: every word is from the catalogue, and longer ones fit", async ({ party }) => {
  party.prepare = speakPseudo;
  const red = await party.open(midGame({ red: { hand: "ore" }, blue: { hand: "wool" } }));
  const blue = await party.join(red, "Benedict", "Benedict");
  await red.liftCover();
  await red.offer(["ore"], ["wool"]);
  await expect(blue.button(/Accept/)).toBeVisible();
  for (const phone of [red, blue]) {
    await checkWords(phone, true);
    await phone.tap("Menu");
    await checkWords(phone, true);
  }
});

test("a word that bypasses the catalogue is found", async ({ page }) => {
  await speakPseudo(page);
  await page.goto("/");
  await page.locator("h1").evaluate((title) => title.setAttribute("title", "Welcome"));
  expect(await page.evaluate(unmarkedWords, MARK)).toEqual(["Skerry", "Welcome"]);
});
