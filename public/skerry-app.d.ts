/** The script that `wasm-bindgen` writes. */
export default function start(source: { module_or_path: Response }): Promise<unknown>;
