// Every control of every kind of screen is double-tapped, and the page must hear of one tap.

import { ALL_SCENES } from "./support/all-scenes";
import { doubleTap, GAPS } from "./support/double-tap";
import { expect, test } from "./support/table";

/** The controls that are meant to count both. */
const COUNTS_TAPS =
  /^(Give|Get|Less|Discard|Keep|Take|Name) |: (less|more)$|^(Previous|Next) (move|voice|player|month)|^(Undo|Redo)$/;
const SHARES = 4;

/** Marks the controls that a finger can reach, and gives their kinds. Those that differ in a card, seat or count are alike. */
function kindsOfControl() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = scope.querySelectorAll("button:enabled, a[href], summary, label:has(input:enabled:not([type=file]))");
  const kind = (control) => {
    const name = (control.ariaLabel ?? control.textContent)
      .replace(/wood|brick|wool|wheat|ore|paper|cloth|coin|\d+/gi, "")
      .replace(/\b(Ada|Benedict|Chen|Dara|Emeka|Freya|red|blue|white|orange|green|brown)\b/gi, "");
    const isListed = control.closest(
      ".index, .entry-body, .seats, .swatches, .presets, .presets-short, .calendar, .puzzle-steps",
    );
    control.dataset.kind = `${control.tagName} ${control.classList[0]} ${isListed?.className ?? name.replace(/\W/g, "")}`;
    return control.dataset.kind;
  };
  for (const marked of document.querySelectorAll("[data-kind]")) delete marked.dataset.kind;
  const isReached = (control) =>
    control.checkVisibility({ visibilityProperty: true }) && !control.closest("li:has(.tick) > :not(.tick)");
  return [...all].filter(isReached).map(kind);
}

function countTaps() {
  window.taps = 0;
  // A label's click is passed on to its input, with the same time.
  let last = 0;
  const count = (event) => {
    window.taps += event.detail > 0 && event.timeStamp !== last;
    last = event.timeStamp;
  };
  document.addEventListener("click", count, true);
  window.print = () => {};
}

const scenes = ALL_SCENES.map(({ name, scene }) => [name, scene]);

test.use({ viewport: { width: 390, height: 844 } });

for (let share = 0; share < SHARES; share++) {
  const own = scenes.slice(
    Math.round((share * scenes.length) / SHARES),
    Math.round(((share + 1) * scenes.length) / SHARES),
  );
  test(`every control takes a double tap as one, from "${own[0][0]}" to "${own.at(-1)[0]}"`, async ({
    table,
    page,
  }) => {
    test.setTimeout(1_200_000);
    await page.addInitScript(countTaps);
    const tried = new Set();
    for (const [name, scene] of own) {
      const setUp = async () => {
        if (page.url() !== "about:blank") await page.evaluate(() => localStorage.clear());
        await page.goto("/icon.svg");
        await scene(table);
        await table.settle();
        return page.evaluate(kindsOfControl);
      };
      let present = await setUp();
      let wanted = present.filter((kind) => !tried.has(kind));
      while (wanted.length) {
        if (!wanted.some((kind) => present.includes(kind))) present = await setUp();
        const kind = wanted.find((kind) => present.includes(kind));
        expect(kind, `${name} has ${wanted} each time`).toBeDefined();
        const control = page.locator(`[data-kind="${kind}"]`).first();
        const label = await control.evaluate((it) => {
          window.taps = 0;
          return it.ariaLabel ?? it.textContent;
        });
        await doubleTap(control, GAPS[tried.size % GAPS.length]);
        const taps = await page.evaluate("taps");
        expect.soft(COUNTS_TAPS.test(label) ? [1, 2] : [1], `${name}: ${label}`).toContain(taps);
        tried.add(kind);
        wanted = wanted.filter((other) => other !== kind);
        await table.settle();
        present = await page.evaluate(kindsOfControl);
      }
    }
    test.info().annotations.push({ type: "controls", description: String(tried.size) });
    expect(tried.size).toBeGreaterThan(30);
  });
}
