/** The build that a service worker belongs to: its name, and every file of it. */
declare const RELEASE: { build: string; files: string[] };
/** The languages of a build: each one's code, and its own name. */
declare const LANGUAGES: Record<string, string>;
