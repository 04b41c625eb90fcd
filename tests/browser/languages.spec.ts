import { readdirSync, readFileSync } from "node:fs";
import { prefer } from "./support/bots";
import { recordSpeech } from "./support/device";
import { Host } from "./support/host";
import { say, TRANSLATIONS } from "./support/languages";
import { midGame } from "./support/positions";
import { test as roomTest } from "./support/room";
import { saveOf, storeAll } from "./support/saves";
import { expect, Table, test } from "./support/table";

const de = (id: string): string => say("de", id);
const language = (page) => expect(page.locator("html"));

async function withHost(play): Promise<void> {
  const host = new Host();
  try {
    await play(host, await host.start());
  } finally {
    host.stop();
  }
}

for (const [locale, code, day, first] of [
  ["de-AT", "de", "25. Jänner 2026", "1. Jänner 2026"],
  ["es-MX", "es", "25 de enero de 2026", "1 de enero de 2026"],
  ["fr", "fr", "25 janvier 2026", "1er janvier 2026"],
  ["ja-JP", "en", "January 25, 2026", "January 1, 2026"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test(`gets ${code} and no other, with its own dates`, async ({ page }) => {
      const fetched: string[] = [];
      page.on("request", (request) => fetched.push(...(request.url().match(/languages\/.*/) ?? [])));
      await page.goto("/puzzle/#date=2026-01-25");
      await expect(page.locator("h1")).toContainText(day);
      await page.goto("/puzzle/#date=2026-01-01");
      await expect(page.locator("h1")).toContainText(first);
      await language(page).toHaveAttribute("lang", code);
      expect(new Set(fetched.map((file) => file.split("/")[1]))).toEqual(new Set([code]));
    });
  });
}

test("the language changes in a game's menu, and the move that was half made is kept", async ({ table, page }) => {
  await table.sitDown(midGame({ red: { hand: "wheat wheat ore ore ore" } }));
  await table.tapPlace("0,-1:N");
  await table.tap("Menu");
  await page.getByRole("combobox", { name: "Language", exact: true }).selectOption("de");
  await expect(page.locator("#language")).toBeFocused();
  await expect(page.getByRole("dialog", { name: de("sheet-menu") })).toContainText("languages/de");
  await table.tap(de("ui-close"));
  await expect(table.main).toHaveText("Stadt bauen");
  await table.tap(table.main);
  expect(await table.lastMove()).toBe("red city 0,-1:N");
  await page.reload();
  await expect(table.main).toHaveText("Ich bin Ada");
  await page.goto("/");
  await table.tap(de("front-settings"));
  await page.locator("#language").selectOption("");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await expect(page.locator(".saved")).toContainText("Ada to play");
});

test("at a shared device a seat reads its own language, from the cover on", async ({ table, page }) => {
  await table.sitDown(midGame());
  await table.tap("Menu");
  await page.getByLabel("Benedict's language").selectOption("fr");
  await table.settle();
  await table.tap("Close");
  await language(page).toHaveAttribute("lang", "en");
  await table.tap("End turn");
  await language(page).toHaveAttribute("lang", "fr");
  await page.reload();
  await expect(table.main).toContainText("je lance");
  await table.tap(say("fr", "sheet-menu"));
  await table.tap(page.getByRole("link", { name: say("fr", "review"), exact: true }));
  await expect(page.locator("h1")).toHaveText("Review");
});

test("a language that does not arrive is not taken, and says so", ({ page }) =>
  withHost(async (host, address) => {
    host.broken = /languages.es/;
    await page.goto(address);
    await new Table(page).tap("Settings");
    await page.locator("#language").selectOption("es");
    await expect(page.getByRole("alert")).toContainText("That language did not arrive");
    await expect(page.locator("#language")).toHaveValue("");
    host.broken = undefined;
    await page.locator("#language").selectOption("es");
    await language(page).toHaveAttribute("lang", "es");
  }));

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("the splash says that the app did not arrive, and English stands in for words that did not", ({ page }) =>
    withHost(async (host, address) => {
      host.broken = /wasm$/;
      await page.goto(address);
      await expect(page.getByText(de("shell-broken"))).toBeVisible();
      host.broken = /languages.de/;
      await page
        .context()
        .newCDPSession(page)
        .then((browser) => browser.send("Network.clearBrowserCache"));
      await page.reload();
      await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();
    }));

  test("the almanac is searched, and a bad file is refused", async ({ table, page }) => {
    await page.goto("/almanac/");
    await page.getByRole("searchbox").fill("wie viele karten darf ich haben bei einer 7");
    await expect(page.locator(".index a").first()).toHaveAttribute("href", /#seven$/);
    await page.goto("/");
    await table.pickFile("{");
    await expect(page.getByRole("alert")).toContainText(de("record-CutOff"));
  });

  test("the companion speaks in a German voice", async ({ table, page }) => {
    const heard = await recordSpeech(page);
    await prefer(page, { voice: { named: "Anna" } });
    await page.goto("/table/");
    await page.evaluate(`speechSynthesis.voices = [{ name: "Anna", lang: "en-US" }, { name: "Anna", lang: "de_DE" }]`);
    for (const colour of ["Rot", "Blau"]) await table.tap(new RegExp(`^${colour}`));
    await page.getByRole("combobox").selectOption({ label: de("companion-beginner-board") });
    await table.tap(de("ui-start-game"));
    await table.tap(de("companion-go"));
    expect(await heard()).toEqual([expect.stringMatching(/^Anna \(de_DE\): Rot ist/)]);
  });

  test("a newcomer finishes the guided game", async ({ table, page }) => {
    test.setTimeout(400_000);
    await prefer(page, { pace: "instant" });
    await page.goto("/");
    await table.tap(de("front-guided-game"));
    await expect(page.getByRole("complementary")).toContainText("Willkommen");
    for (;;) {
      await expect(table.main).not.toHaveText(new RegExp(`${de("hurry")}|${de("hurrying")}`), { timeout: 30_000 });
      const label = await table.main.innerText();
      if (label === de("rematch") || label === de("new-game")) break;
      if (label !== de("no-thanks") && label !== de("do-roll")) {
        await table.tap(page.locator(".hint"));
        await expect(table.detail).toContainText(`${de("hint-button")}:`);
      }
      await table.tap(table.main);
    }
    expect((await table.position()).winner).toBeTruthy();
    await table.tap(de("new-game"));
    const { players } = await page.evaluate(() => JSON.parse(localStorage["skerry.new-game"]));
    expect(players.filter(({ bot }) => !bot)).toMatchObject([{ seat: "blue" }]);
  });

  test.describe("once it has been fetched", () => {
    test.use({ serviceWorkers: "allow" });
    test("it works offline, almanac and all, and comes with an update", ({ page }, info) =>
      withHost(async (host, address) => {
        const stored = () =>
          page.evaluate(async () => {
            const requests = await (await caches.open((await caches.keys()).at(-1) ?? "")).keys();
            return requests.flatMap(({ url }) => url.match(/languages\/(.*)/)?.[1] ?? []).sort();
          });
        const files = ["de", "en"].flatMap((code) =>
          ["almanac.json", "more-words.ftl", "words.ftl"].map((name) => `${code}/${name}`),
        );
        await page.goto(address);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await expect.poll(stored).toEqual(files);
        host.deployAnotherBuild(info.outputPath("site"));
        await page.reload();
        await expect(page.getByText(de("ui-update-ready"))).toBeVisible();
        expect(await stored()).toEqual(files);
        host.broken = /./;
        await page.goto(`${address}almanac/#robber`);
        await expect(page.locator("h2")).toHaveText("Räuber");
        expect(host.served.filter((file) => /languages.(es|fr)/.test(file))).toEqual([]);
      }));
  });
});

roomTest("friends in one game each read their own language, and change it without leaving", async ({ party }) => {
  const red = await party.open(midGame({ red: { hand: "wheat wheat ore ore ore" } }));
  const blue = await party.join(red, "Ben", "Benedict");
  await blue.tap("Menu");
  await blue.page.locator("#language").selectOption("es");
  await blue.tap(say("es", "ui-close"));
  await red.play("red city 0,-1:N");
  await red.play("red end");
  await expect(blue.main).toHaveText(say("es", "do-roll"));
  await blue.tap(blue.main);
  await expect.poll(() => red.lastMove()).toMatch(/^blue roll/);
  await language(red.page).toHaveAttribute("lang", "en");
});

test("the fonts have every letter and sign of every language", async ({ page }) => {
  const files = readdirSync("languages", { recursive: true, encoding: "utf8" });
  const text = files
    .filter((file) => /\.(ftl|md)$/.test(file))
    .map((file) => readFileSync(`languages/${file}`, "utf8"));
  // The dot is only in a tab's title, which the system draws.
  const signs = [...new Set(text.join(""))].filter((sign) => sign > "~" && sign !== "●").join("");
  const letters = signs.replace(/[^\p{L}¡¿]/gu, "");
  expect(TRANSLATIONS.every((code) => files.includes(code)) && letters.length > 20).toBe(true);
  await storeAll(page, { "game.a": saveOf(midGame()) });
  const browser = await page.context().newCDPSession(page);
  await browser.send("DOM.enable");
  await browser.send("CSS.enable");
  for (const [selector, sample] of [
    [".hero p", signs],
    ["h1", letters + letters.replace(/[ßÿæ]/g, "").toUpperCase()],
  ]) {
    await page.locator(selector).evaluate(async (element, sample) => {
      element.textContent = sample;
      await document.fonts.load(`700 1em ${getComputedStyle(element).fontFamily}`, sample);
      await new Promise(requestAnimationFrame);
    }, sample);
    const { root } = await browser.send("DOM.getDocument");
    const { nodeId } = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await browser.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(new Set(fonts.map((font) => font.isCustomFont)), selector).toEqual(new Set([true]));
  }
});
