// The app takes no press that comes before its control could be seen. This is the fastest player that it allows.

interface Press {
  /** Absent for a key. */
  at?: { x: number; y: number };
  button?: DOMRect;
  repeater?: Element | null;
  drawn: Promise<number>;
}

/**
 * Runs in the page, and waits until `target` may be pressed: at `aim`, in its middle, or by a key. A press far from the
 * last one, or a further one on a control that repeats, does not wait.
 */
export async function waitToSee(target: Element, aim?: { x: number; y: number } | "key"): Promise<void> {
  const frame = (): Promise<number> => new Promise((done) => requestAnimationFrame(() => done(performance.now())));
  const page = window as { presses?: { last?: Press } };
  if (!page.presses) {
    const presses: { last?: Press } = {};
    page.presses = presses;
    const note = (event: Event, at?: Press["at"]): void => {
      const pressed = event.target as Element;
      const button = pressed.closest("button, a, label, summary, select")?.getBoundingClientRect();
      presses.last = { at, button, repeater: pressed.closest("[data-repeats]"), drawn: frame() };
    };
    addEventListener("click", (event) => event.detail && note(event, { x: event.x, y: event.y }), true);
    const onKey = (event: KeyboardEvent): void => {
      presses.last = undefined;
      if (event.key === "Enter") note(event);
    };
    addEventListener("keydown", onKey, true);
  }
  while (document.querySelector("[data-unseen]")) await frame();

  const { at, button, repeater, drawn } = page.presses.last ?? {};
  const repeats = "[data-repeats]:not([data-repeats=false])";
  if (!drawn || (repeater?.isConnected && repeater.matches(repeats) && target.closest(repeats))) return;
  if (aim === "key" ? at : !at) return;
  if (at && aim !== "key") {
    // Playwright would scroll it into view too.
    if (!aim) target.scrollIntoView({ block: "nearest" });
    const box = target.getBoundingClientRect();
    const { x, y } = aim ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const isOnButton =
      button && x > button.left - 9 && x < button.right + 9 && y > button.top - 9 && y < button.bottom + 9;
    const isSure =
      aim ||
      (target.isConnected && !document.getAnimations().length && target.contains(document.elementFromPoint(x, y)));
    if (isSure && Math.hypot(x - at.x, y - at.y) > (isOnButton ? 109 : 39)) return;
  }
  const rest = (await drawn) + 405 - performance.now();
  if (rest > 0) await new Promise((done) => setTimeout(done, rest));
}
