/** The script that `wasm-bindgen` writes for the worker. */
export default function start(): Promise<unknown>;
