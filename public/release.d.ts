/** The build that a service worker belongs to: its name, and every file of it. */
declare const RELEASE: { build: string; files: string[] };
