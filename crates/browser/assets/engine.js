// The page's end of a Worker: started when first needed, and again after it is ended.

import { engineParts } from "./download.js";
import { announce, status } from "./status.js";

/** @import { Change, Files, Question, Reply } from "./types.js" */

/** A template's limit is in processor time. A browser has only a wall clock, and runs the engine more slowly. */
const SLOWER = 2;
/** Shorter work shows no progress. In milliseconds. */
const LONG = 1000;

/** Runs each task once those before it have ended. */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  return (task) => (last = last.then(task, task)).then((value) => /** @type {any} */ (value));
}

export class Engine {
  /** @type {Worker | null} */
  worker = null;
  /** The project's files, as the Worker has them. @type {Files} */
  files = new Map();
  inTurn = queue();
  /** A cancellation also ends the questions that wait for their turn. */
  cancellations = 0;

  async start() {
    const parts = await engineParts;
    if (!this.worker) {
      this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.worker.postMessage(parts);
      this.files = new Map();
    }
    return this.worker;
  }

  /**
   * The reply, or why the Worker ended: "time", "memory", "cancelled", or a fault of ours.
   * @param {Question} question
   * @param {Files} [files] Left out where the reply doesn't depend on them.
   * @returns {Promise<Reply | { ended: string }>}
   */
  ask(question, files) {
    const { cancellations } = this;
    return this.inTurn(async () => {
      if (cancellations !== this.cancellations) return { ended: "cancelled" };
      const worker = await this.start();
      worker.postMessage({ ...question, updates: files ? this.catchUp(files) : [] });
      const outcome = await this.outcome(worker, question.route === "paper");
      if ("ended" in outcome) {
        worker.terminate();
        this.worker = null;
      }
      return outcome;
    });
  }

  /**
   * @param {Files} files
   * @returns {Change[]}
   */
  catchUp(files) {
    const known = this.files;
    this.files = files;
    const removed = [...known.keys()].filter((path) => !files.has(path)).map((path) => ({ path }));
    const written = [...files].filter(([path, { stamp }]) => known.get(path)?.stamp !== stamp);
    return [...removed, ...written.map(([path, { bytes }]) => ({ path, bytes }))];
  }

  /**
   * @param {Worker} worker
   * @param {boolean} showsProgress
   * @returns {Promise<Reply | { ended: string }>}
   */
  outcome(worker, showsProgress) {
    return new Promise((resolve) => {
      const cancel = () => {
        this.cancellations += 1;
        finish({ ended: "cancelled" });
      };
      const job = { done: 0, steps: 0, cancel };
      const show = () => {
        status.jobs.set(this, job);
        announce({});
      };
      const progress = showsProgress ? setInterval(show, LONG) : 0;
      let limit = 0;
      /** @param {Reply | { ended: string }} outcome */
      const finish = (outcome) => {
        clearInterval(progress);
        clearTimeout(limit);
        if (status.jobs.delete(this)) announce({});
        resolve(outcome);
      };
      worker.onerror = ({ message }) => finish({ ended: message ?? "the Worker did not start" });
      worker.onmessage = ({ data }) => {
        if (data.reply || data.ended) return finish(data.reply ?? data);
        job.steps += data.steps ?? 0;
        job.done += data.done ?? 0;
        if (data.seconds !== undefined) clearTimeout(limit);
        if (data.seconds) limit = window.setTimeout(finish, SLOWER * data.seconds * 1000, { ended: "time" });
      };
    });
  }
}
