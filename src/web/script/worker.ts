// A Web Worker. It loads a second copy of the program, and runs one job at a time in it.
import type { FromWorker, ToWorker } from "./messages";
import { loadProgram, type Program, type WorkerHost } from "./program";

declare const FileReaderSync: new () => { readAsArrayBuffer(file: File): ArrayBuffer };

let program: Promise<Program> | undefined;
let files: ReadonlyMap<string, File> = new Map();
let percentDone = -1;

function send(message: FromWorker): void {
  postMessage(message, { transfer: "bytes" in message ? [message.bytes.buffer] : [] });
}

const host: WorkerHost = {
  fileSize: (name) => files.get(name)?.size ?? -1,
  readFile(name) {
    const file = files.get(name);
    try {
      return file ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(file)) : null;
    } catch {
      return null; // it was changed or removed after it was chosen
    }
  },
  writeFile(name, bytes) {
    send({ kind: "download", name, bytes: bytes.slice() });
    return true;
  },
  reportProgress(fraction) {
    if (Math.floor(fraction * 100) === percentDone) return;
    percentDone = Math.floor(fraction * 100);
    send({ kind: "progress", fraction });
  },
};

async function obey(message: ToWorker): Promise<void> {
  if (message.kind === "program") {
    program = loadProgram(message.wasm, host);
    return;
  }
  if (!program) throw new Error("a job came before the program");
  files = message.files;
  send({ kind: "answer", bytes: (await program).runJob(message.request).slice() });
}

onmessage = (event: MessageEvent<ToWorker>) => {
  obey(event.data).catch(() => {
    send({ kind: "failure" });
  });
};
