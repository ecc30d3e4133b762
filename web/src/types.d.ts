/** The fields of `Input` in game/hosts/protocol.py, in order. */
type Input = [kind: string, name?: string, x?: number, y?: number, data?: Uint8Array, pointer?: number];
type Emit = (...input: Input) => void;

/** Written into the page by `rainhop build`. Paths are relative to the page. */
interface Manifest {
  runtime: string;
  stdlib: string;
  /** The inflated sizes of the large downloads, and what they weigh on the wire. */
  wasmBytes: [inflated: number, sent: number];
  stdlibBytes: number;
  archiveBytes: number;
  /** What follows the title. The first is needed by every level. */
  bundles: { path: string; bytes: number; files: string[] }[];
  lock: string;
  effects: string;
  music: Record<string, string>;
  maxFileBytes: number;
}

interface Navigator {
  connection?: { saveData: boolean };
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  rainhop?: { state(): unknown; targets(): unknown };
  "ogg-vorbis-decoder": typeof import("@wasm-audio-decoders/ogg-vorbis");
}
