// Stand-ins for speech and the wake lock, which a headless browser has no real use of.

import type { Page } from "@playwright/test";

/**
 * Records what speech synthesis says. No utterance ever ends by itself, there are no voices at first, and like Safari
 * it drops an utterance that directly follows a cancel.
 */
export async function recordSpeech(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const heard: string[] = [];
    const synthesis = {
      heard,
      voices: [],
      getVoices: () => synthesis.voices,
      speaking: false,
      cancelled: -Infinity,
      cancel() {
        heard.push("(cancel)");
        Object.assign(synthesis, { speaking: false, cancelled: performance.now() });
      },
      speak({ text, voice }: SpeechSynthesisUtterance) {
        if (performance.now() - synthesis.cancelled < 100) return;
        synthesis.speaking = true;
        heard.push(voice ? `${voice.name} (${voice.lang}): ${text}` : text);
      },
    };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    Object.defineProperty(window, "SpeechSynthesisUtterance", {
      value: class {
        constructor(readonly text: string) {}
      },
    });
  });
  // It gives what was heard since it was last asked, with whatever follows a cancel after a breath.
  return () =>
    page.evaluate(`new Promise((done) => setTimeout(done, speechSynthesis.heard.at(-1) === "(cancel)" ? 200 : 0))
      .then(() => speechSynthesis.heard.splice(0))`);
}

/** A wake lock that is granted while `lock.grants` is true, and counts what is asked of it. */
export async function recordWakeLock(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const lock = {
      grants: true,
      requests: 0,
      held: undefined as object | undefined,
      async request(): Promise<object> {
        lock.requests += 1;
        if (!lock.grants) throw new DOMException("refused", "NotAllowedError");
        lock.held = { release: async () => {} };
        return lock.held;
      },
    };
    Object.defineProperty(navigator, "wakeLock", { value: lock });
  });
}
