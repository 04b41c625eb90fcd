// A static host under a sub-path, with long-lived caching, that can be given a new build or taken off the air.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const PATH = "/games/skerry/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

export class Host {
  folder = "dist";
  /** Requests for files that match are cut off. */
  broken: RegExp | undefined;
  compresses = false;
  /** Whether a folder that is asked for without its last slash is redirected to, or is not found. */
  redirects = true;
  readonly asked: string[] = [];
  readonly served: string[] = [];

  private readonly server: Server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    this.asked.push(path);
    const file = join(this.folder, path.slice(PATH.length), path.endsWith("/") ? "index.html" : "");
    if (this.broken?.test(file)) return request.socket.destroy();
    if (!path.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end();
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
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  /** Packages the same app with a slightly different script into `folder`, and serves that. */
  deployAnotherBuild(folder: string): void {
    const app = `${folder}-app`;
    cpSync("target/site", app, { recursive: true });
    appendFileSync(join(app, "boot.js"), "// another build");
    execFileSync("scripts/package", [app, folder]);
    this.folder = folder;
  }
}
