// Runs the program's jobs in Web Workers. Without shared memory a worker cannot be asked to stop,
// only ended, and a new one takes a moment to start. So workers are kept and used again.
import { textOf } from "./elements";
import { chosenFiles, download } from "./files";
import type { FromWorker, ToWorker } from "./messages";
import type { JobHost } from "./program";

/** More workers would cost too much memory. Further jobs wait their turn. */
const mostWorkers = 4;
/** A job that is no longer wanted gets this long to finish. Quick clicks then start few workers. */
const graceMs = 300;
/** A worker never gives memory back, so an idle one is ended. */
const longestIdleMs = 10_000;

interface Job {
  message: ToWorker;
  fractionDone: number;
  answer?: Uint8Array;
}

interface Runner {
  worker: Worker;
  job?: number | undefined;
  endsAt?: number; // a timer
}

export function jobHost(wasm: Uint8Array<ArrayBuffer>, onAnswer: () => void): JobHost {
  const source = URL.createObjectURL(
    new Blob([textOf("emscripten"), "\n;", textOf("worker")], { type: "text/javascript" }),
  );
  const jobs = new Map<number, Job>();
  const runners = new Set<Runner>();
  let waiting: number[] = [];
  let lastNumber = 0;

  function finish(number: number | undefined, answer: Uint8Array): void {
    const job = jobs.get(number ?? 0);
    if (job) job.answer = answer;
    onAnswer();
  }

  function end(runner: Runner): void {
    runner.worker.terminate();
    runners.delete(runner);
    handOut();
  }

  function endAfter(runner: Runner, milliseconds: number): void {
    clearTimeout(runner.endsAt);
    runner.endsAt = window.setTimeout(end, milliseconds, runner);
  }

  function hear(runner: Runner, message: FromWorker): void {
    const job = jobs.get(runner.job ?? 0);
    if (message.kind === "progress" && job) job.fractionDone = message.fraction;
    if (message.kind === "download" && job) download(message.name, message.bytes);
    if (message.kind === "failure") {
      finish(runner.job, new Uint8Array());
      end(runner);
    }
    if (message.kind === "answer") {
      finish(runner.job, message.bytes);
      runner.job = undefined;
      endAfter(runner, longestIdleMs);
      handOut();
    }
  }

  function newRunner(): Runner {
    const runner: Runner = { worker: new Worker(source) };
    runner.worker.onmessage = (event: MessageEvent<FromWorker>) => {
      hear(runner, event.data);
    };
    runner.worker.onerror = () => {
      hear(runner, { kind: "failure" });
    };
    runner.worker.postMessage({ kind: "program", wasm } satisfies ToWorker);
    runners.add(runner);
    return runner;
  }

  function handOut(): void {
    while (waiting.length > 0) {
      const idle = [...runners].find((runner) => runner.job === undefined);
      if (!idle && runners.size === mostWorkers) return;
      const number = waiting.shift();
      try {
        const runner = idle ?? newRunner();
        clearTimeout(runner.endsAt);
        runner.job = number;
        runner.worker.postMessage(jobs.get(number ?? 0)?.message);
      } catch {
        finish(number, new Uint8Array()); // the host's rules forbid workers
      }
    }
  }

  return {
    startJob(request) {
      const message: ToWorker = { kind: "job", request: request.slice(), files: chosenFiles() };
      jobs.set(++lastNumber, { message, fractionDone: 0 });
      waiting.push(lastNumber);
      setTimeout(handOut); // this frame comes first, and may yet replace the job
      return lastNumber;
    },
    dropJob(number) {
      jobs.delete(number);
      waiting = waiting.filter((other) => other !== number);
      for (const runner of runners) {
        if (runner.job === number) endAfter(runner, graceMs);
      }
    },
    isAnswered: (number) => jobs.get(number)?.answer !== undefined,
    fractionDone: (number) => jobs.get(number)?.fractionDone ?? 0,
    answer: (number) => jobs.get(number)?.answer ?? new Uint8Array(),
  };
}
