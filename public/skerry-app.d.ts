/** The script that `wasm-bindgen` writes. */
export default function load(source: { module_or_path: Response }): Promise<unknown>;
export function start(offer: string, words: string): boolean;
