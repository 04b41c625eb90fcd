// Stand-ins for speech and the wake lock, which a headless browser has no real use of.

import type { Page } from "@playwright/test";

/** Records what is handed to speech synthesis. No utterance ever reports its end, and there are no voices at first. */
export async function recordSpeech(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const heard: string[] = [];
    const synthesis = {
      heard,
      voices: [],
      getVoices: () => synthesis.voices,
      cancel: () => heard.push("(cancel)"),
      speak: ({ text, voice }: SpeechSynthesisUtterance) => heard.push(voice ? `${voice.name}: ${text}` : text),
    };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    Object.defineProperty(window, "SpeechSynthesisUtterance", {
      value: class {
        constructor(readonly text: string) {}
      },
    });
  });
  // It gives what was heard since it was last asked.
  return () => page.evaluate("speechSynthesis.heard.splice(0)");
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
