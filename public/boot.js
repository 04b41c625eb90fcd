// Starts the app in the reader's language, or says that it could not. `scripts/after-trunk` puts LANGUAGES before this file.

const ORIGINAL = "en";

// Following the link would drop the fragment, which names the game or the board.
document.getElementById("retry")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

/** @returns {string | undefined} */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage["skerry.settings"]).language;
  } catch {
    return undefined;
  }
}

/**
 * Fetches a language's messages, and puts the page into it.
 * @param {string} code
 * @returns {Promise<string>}
 */
async function speak(code) {
  const words = await (await fetch(new URL(`languages/${code}/words.ftl`, import.meta.url))).text();
  if (!words.includes("language-name")) throw new Error(`${code} did not arrive`);
  document.documentElement.lang = code;
  for (const part of [document, document.querySelector("template")?.content]) {
    for (const element of Array.from(part?.querySelectorAll("[data-words]") ?? [])) {
      const id = element.getAttribute("data-words");
      element.textContent = words.match(new RegExp(`^${id} = (.*)`, "m"))?.[1] ?? element.textContent;
    }
  }
  return words;
}

const codes = Object.keys(LANGUAGES);
const browser = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => codes.includes(tag));
const offer = { names: LANGUAGES, browser: browser ?? ORIGINAL };
const words = speak(codes.find((code) => code === chosenLanguage()) ?? offer.browser).catch(() => speak(ORIGINAL));
// Fetched from here, since Safari would fetch a preloaded file twice.
const wasm = fetch(new URL("skerry-app_bg.wasm", import.meta.url));
Promise.all([import("./skerry-app.js"), wasm, words])
  .then(async ([app, response, text]) => {
    await app.default({ module_or_path: response });
    if (!app.start(JSON.stringify(offer), text)) throw new Error("the words cannot be read");
  })
  .catch(() => document.getElementById("splash")?.classList.add("failed"));
