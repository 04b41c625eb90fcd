import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Browser, Driver } from "./support/webdriver";

const BROWSERS: Record<string, [string[], Browser]> = {
  Firefox: [
    ["geckodriver", "firefox"],
    { command: ["geckodriver"], port: 8481, capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  ],
  WebKit: [
    ["xvfb-run", "WebKitWebDriver"],
    { command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], port: 8482, capabilities: {} },
  ],
};

const MAIN = "//button[contains(@class, 'main-action')  and not(ancestor::*[@data-unseen])]";

for (const [name, [programs, browser]] of Object.entries(BROWSERS)) {
  test(`${name} plays with bots, keeps the game, and opens every page`, async ({ baseURL }, info) => {
    const missing = programs.filter((program) => spawnSync("which", [program]).status !== 0);
    test.skip(missing.length > 0, `${missing} is not installed`);
    const driver = new Driver(browser);
    try {
      await driver.start();
      await driver.open(`${baseURL}/`);
      await driver.click("//button[contains(., 'guided game')]");
      await driver.pointAt("//*[@data-target]");
      await driver.click(`${MAIN}[. = 'Take these cards']`);
      await driver.find(`${MAIN}[. = 'Roll the dice']`);
      // Any sooner, it could be the second half of a double click.
      await driver.run("return new Promise((done) => requestAnimationFrame(() => setTimeout(done, 500)))");
      await driver.click(MAIN);
      await driver.find("//*[contains(@aria-label, 'Dice:')]");
      expect(await driver.run("return document.querySelector('[role=alert]')")).toBeNull();

      await driver.open(`${baseURL}/play/`);
      await driver.find("//*[contains(@aria-label, 'Dice:')]");
      const drawn =
        "return [...document.querySelectorAll('[data-piece]')].filter((piece) => piece.getBBox().width > 0).length";
      expect(await driver.run(drawn)).toBe(12);
      writeFileSync(info.outputPath("game.png"), await driver.screenshot());
      for (const [route, heading] of Object.entries({
        design: "Board designer",
        almanac: "Almanac",
        table: "Table companion",
        review: "Review",
      })) {
        await driver.open(`${baseURL}/${route}/`);
        await driver.find(`//h1[. = '${heading}']`);
      }
    } finally {
      await driver.stop();
    }
  });
}
