// Just enough WebDriver for the browsers that Playwright can drive only in builds of its own.

import { type ChildProcess, spawn } from "node:child_process";
import { expect } from "@playwright/test";

export interface Browser {
  /** The driver's command line, to which its port is added. */
  command: string[];
  port: number;
  capabilities: Record<string, unknown>;
}

export class Driver {
  private readonly process: ChildProcess;
  private address: string;

  constructor(private readonly browser: Browser) {
    const [program, ...flags] = browser.command;
    this.process = spawn(program, [...flags, `--port=${browser.port}`], { stdio: "ignore", detached: true });
    this.address = `http://127.0.0.1:${browser.port}`;
  }

  private async send<T>(path: string, body?: object, method = body ? "POST" : "GET"): Promise<T> {
    const response = await fetch(this.address + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async start(): Promise<void> {
    await expect(() => this.send("/status")).toPass();
    const capabilities = { alwaysMatch: { ...this.browser.capabilities, timeouts: { implicit: 20_000 } } };
    this.address += `/session/${(await this.send<{ sessionId: string }>("/session", { capabilities })).sessionId}`;
  }

  async stop(): Promise<void> {
    await this.send("", undefined, "DELETE").catch(() => {});
    if (this.process.pid) process.kill(-this.process.pid);
  }

  async open(url: string): Promise<void> {
    await this.send("/url", { url });
  }

  /** Waits for an element, and gives its path. */
  async find(xpath: string): Promise<string> {
    return `/element/${Object.values(await this.send<object>("/element", { using: "xpath", value: xpath }))[0]}`;
  }

  async click(xpath: string): Promise<void> {
    await this.send(`${await this.find(xpath)}/click`, {});
  }

  /** Clicks the middle of an element with the pointer, which WebKit needs for a shape. */
  async pointAt(xpath: string): Promise<void> {
    await this.find(xpath);
    const element = `document.evaluate(${JSON.stringify(xpath)}, document).iterateNext()`;
    const { x, y, width, height } = await this.run<DOMRect>(`return ${element}.getBoundingClientRect().toJSON()`);
    const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async run<T>(script: string): Promise<T> {
    return this.send("/execute/sync", { script, args: [] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.send<string>("/screenshot"), "base64");
  }
}
