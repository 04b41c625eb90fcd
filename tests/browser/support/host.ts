// A static host under a sub-path, with long-lived caching, that can be given a new build or taken off the air.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/** The size of some files, each counted once, as a host that compresses would send them. */
export function gzippedKilobytes(files: string[]): number {
  const sizes = [...new Set(files)].map((file) => gzipSync(readFileSync(file), { level: 9 }).length);
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000);
}

export class Host {
  /** Where the site is. */
  path = "/games/skerry/";
  folder = "dist";
  /** Requests for files that match are cut off. */
  broken: RegExp | undefined;
  compresses = false;
  /** Files that are served in place of the site's. */
  replaced: Record<string, string> = {};
  /** Whether a folder that is asked for without its last slash is redirected to, or is not found. */
  redirects = true;
  readonly asked: string[] = [];
  readonly served: string[] = [];

  protected readonly server: Server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    this.asked.push(path);
    const replaced = this.replaced[path.slice(this.path.length)];
    if (replaced) return response.writeHead(200).end(replaced);
    const file = join(this.folder, path.slice(this.path.length), path.endsWith("/") ? "index.html" : "");
    if (this.broken?.test(file)) return request.socket.destroy();
    if (!path.startsWith(this.path) || !existsSync(file)) return response.writeHead(404).end();
    if (statSync(file).isDirectory() && !this.redirects) return response.writeHead(404).end();
    if (statSync(file).isDirectory()) return response.writeHead(301, { location: `${path}/` }).end();
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    this.served.push(file);
    if (this.compresses) response.setHeader("content-encoding", "gzip");
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=31536000" });
    response.end(this.compresses ? gzipSync(readFileSync(file)) : readFileSync(file));
  });

  /** Gives the site's address. */
  async start(): Promise<string> {
    await new Promise<void>((listening) => this.server.listen(0, "127.0.0.1", listening));
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.path}`;
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  /** Packages the same app with a slightly different script into `folder`, and serves that. */
  deployAnotherBuild(folder: string): void {
    const built = `${folder}-built`;
    cpSync("target/site", built, { recursive: true });
    appendFileSync(join(built, "app/boot.js"), "// another build");
    execFileSync("scripts/package", [built, folder]);
    this.folder = folder;
  }
}
