// A pseudo-language: English in which every word of the catalogue carries a mark that has no width.
// Playwright passes over the mark, so scenes find their controls as ever, and a word without it came from elsewhere.

import { readdirSync, readFileSync } from "node:fs";
import { parse, serialize, type TextElement, Visitor } from "@fluent/syntax";
import type { Page } from "@playwright/test";

export const MARK = "\u200b";

const marked = (text: string): string => text.replace(/\S*\p{L}\S*/gu, `$&${MARK}`);

class Marker extends Visitor {
  visitTextElement(element: TextElement): void {
    element.value = marked(element.value);
  }
}

/** A file of a language, as the site serves it. */
export function languageFile(code: string, name: string): string {
  const app = readdirSync("dist").find((folder) => folder.startsWith("app-"));
  return readFileSync(`dist/${app}/languages/${code}/${name}`, "utf8");
}

function words(name: string): string {
  const messages = parse(languageFile("en", name), { withSpans: false });
  new Marker().visit(messages);
  return serialize(messages, {});
}

function almanac(): string {
  const [spelling, entries] = JSON.parse(languageFile("en", "almanac.json"));
  for (const entry of entries) {
    entry.splice(1, 3, marked(entry[1]), marked(entry[2]), entry[3].map(marked));
    for (const block of entry.at(-1)) {
      if (block.html) block.html = block.html.replace(/(?<=>)[^<]+/g, marked);
      else block.figure[0] = marked(block.figure[0]);
    }
  }
  return JSON.stringify([spelling, entries]);
}

export async function speakPseudo(page: Page): Promise<void> {
  for (const name of ["words.ftl", "more-words.ftl", "almanac.json"]) {
    const body = name.endsWith(".ftl") ? words(name) : almanac();
    await page.route(`**/languages/en/${name}`, (route) => route.fulfill({ body }));
  }
}

/** Runs in the page, and gives each word without the mark that is shown or read aloud. */
export function unmarkedWords(mark: string): string[] {
  const texts = [document.title];
  for (const element of document.querySelectorAll("body *:not(style, script, noscript, textarea, .sprite *)")) {
    for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const words = texts.flatMap((text) => text.split(/\s+/)).filter((word) => !word.includes(mark));
  return [...new Set(words.flatMap((word) => word.match(/[\p{L}\d]*\p{L}{2}[\p{L}\d]*/gu) ?? []))];
}

/** Runs in the page, and makes each marked word 40% longer, with its own letters. */
export function lengthenWords(mark: string): void {
  const longer = (word: string): string => {
    const letters = word.match(/\p{L}/gu) ?? [];
    const more = letters.slice(letters.length - Math.round(0.4 * letters.length));
    return word.slice(0, -1) + more.join("").toLowerCase() + mark;
  };
  // The app counts the letters of a label that shrinks to fit.
  for (const label of document.querySelectorAll<HTMLElement>("[style*='--letters']")) {
    label.style.setProperty("--letters", String(1.4 * Number(label.style.getPropertyValue("--letters"))));
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    text.data = text.data.replace(new RegExp(`[^\\s${mark}]+${mark}`, "g"), longer);
  }
}
