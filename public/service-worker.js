// Keeps one whole build, so that the site works offline. `scripts/package` puts this build's RELEASE before this file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin.
const CACHE_PREFIX = `skerry ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.build;

/**
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function download(file) {
  const response = await fetch(scope + file, { cache: "no-cache" });
  const body = await response.blob();
  // Only pages keep their names from build to build, so only they can turn out to be another build's.
  const isOfThisBuild = !file.endsWith(".html") || (await body.text()).includes(RELEASE.build);
  if (!response.ok || !isOfThisBuild) throw new Error(`${file} is not this build's`);
  // A new response, since one that was redirected may not answer a navigation.
  return [scope + file, new Response(body, { headers: { "content-type": body.type } })];
}

/**
 * Stores all of `files`, or none.
 * @param {string[]} files
 * @returns {Promise<void>}
 */
async function store(files) {
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([address, response]) => cache.put(address, response)));
}

/**
 * @param {string} address
 * @returns {string | undefined}
 */
function languageOf(address) {
  return address.match(/\/languages\/([^/]+)\/[^/]+$/)?.[1];
}

/**
 * Of the languages, it stores English and those that an earlier build has.
 * @returns {Promise<void>}
 */
async function install() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const wanted = [undefined, "en", ...stored.flat().map((request) => languageOf(request.url))];
  await store(RELEASE.files.filter((file) => wanted.includes(languageOf(file))));
}

/**
 * @param {string} code
 * @returns {Promise<void>}
 */
async function keepLanguage(code) {
  const files = RELEASE.files.filter((file) => languageOf(file) === code);
  const stored = await Promise.all(files.map((file) => caches.match(scope + file, { cacheName: CACHE })));
  if (stored.includes(undefined)) await store(files);
}

/**
 * Deletes the builds before this one, unless another page is open: it may be of one, and yet to fetch its bots.
 * @returns {Promise<void>}
 */
async function deleteOlderBuilds() {
  const pages = await worker.clients.matchAll({ type: "window" });
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const { installing, waiting } = worker.registration;
  if (pages.length > 1 || installing || waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const has = (/** @type {string} */ name) => RELEASE.files.includes(name);
  // At `play`, with no last slash, it is the front page's relative addresses that are right.
  const file = has(`${path}/index.html`) ? "index.html" : [path, `${path}index.html`].find(has);
  if (file) return (await caches.match(scope + file, { cacheName: CACHE })) ?? fetch(request);
  // Each build has a folder of its own, so any cache that has such a file has the right one.
  return (path.startsWith("app-") && (await caches.match(scope + path))) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  // A new build waits until a player asks for it, or until every tab has closed.
  if (event.data === "take over") worker.skipWaiting();
  if (event.data.startsWith("keep ")) event.waitUntil(keepLanguage(event.data.slice("keep ".length)));
  if (event.data === `running ${RELEASE.build}`) event.waitUntil(deleteOlderBuilds());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
