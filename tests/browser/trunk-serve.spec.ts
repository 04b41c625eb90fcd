import { spawn } from "node:child_process";
import { once } from "node:events";
import { midGame } from "./support/positions";
import { expect, test } from "./support/table";

const port = Number(process.env.PORT ?? 8471) + 100;
test.use({ baseURL: `http://127.0.0.1:${port}` });

test("`trunk serve` serves an app that plays, reloads at a route, and reaches its bots", async ({ table, page }) => {
  test.setTimeout(600_000);
  // Its own folder leaves dist/ to the other tests.
  const trunk = spawn("trunk", ["serve", "--offline", "--dist", "target/served", "--port", `${port}`]);
  try {
    let said = "";
    await new Promise((listening, failed) => {
      for (const stream of [trunk.stdout, trunk.stderr]) {
        stream.on("data", (text) => {
          said += text;
          if (said.includes("server listening at")) listening(said);
        });
      }
      once(trunk, "exit").then(() => failed(new Error(said)), failed);
    });
    expect(said).toContain("success");
    await table.open(midGame({ red: { hand: "wheat wheat ore ore ore" } }));
    await page.reload();
    await table.liftCover();
    await table.tap("Hint");
    await expect(table.detail).toHaveText(/^Hint: Build city\./);
    await expect(page.locator(".game")).toHaveCSS("display", "grid");
  } finally {
    trunk.kill();
  }
});
