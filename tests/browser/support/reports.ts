// Opens what a guest was sent, with the key that it stores, as docs/protocol.md describes it.

import { execFileSync } from "node:child_process";
import { createECDH, hkdfSync } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";

export function openReports(packets: string[], stored: Record<string, string>): Record<string, never[]>[] {
  const room = Object.entries(stored).find(([key]) => key.startsWith("skerry.room."))?.[1];
  const { key, invitation } = JSON.parse(room ?? "").role.guest;
  const own = createECDH("secp256k1");
  own.setPrivateKey(key, "hex");
  const shared = own.computeSecret(`02${invitation.host}`, "hex");
  const cipherKey = new Uint8Array(
    hkdfSync("sha256", shared, Buffer.from(invitation.secret, "hex"), "skerry to guest", 32),
  );
  const messages = new Map<string, Uint8Array[]>();
  for (const packet of packets) {
    const bytes = Buffer.from(packet, "base64");
    const piece = xchacha20poly1305(cipherKey, bytes.subarray(32, 56)).decrypt(bytes.subarray(56));
    const name = piece.subarray(1, 5).join();
    messages.set(name, [...(messages.get(name) ?? []), piece.subarray(7)]);
  }
  const read = (input: Buffer): string =>
    execFileSync("target/debug/examples/read_report", { input, encoding: "utf8" });
  return [...messages.values()].map((parts) => JSON.parse(read(inflateRawSync(Buffer.concat(parts)))));
}
