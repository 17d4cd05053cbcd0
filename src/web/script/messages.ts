// What the page and a worker send each other.

export type ToWorker =
  | { kind: "program"; wasm: Uint8Array<ArrayBuffer> }
  | { kind: "job"; request: Uint8Array; files: ReadonlyMap<string, File> };

export type FromWorker =
  | { kind: "progress"; fraction: number }
  | { kind: "download"; name: string; bytes: Uint8Array<ArrayBuffer> }
  | { kind: "answer"; bytes: Uint8Array }
  | { kind: "failure" };
