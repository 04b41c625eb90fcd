/** The script that `wasm-bindgen` writes. */
export default function start(): Promise<unknown>;
