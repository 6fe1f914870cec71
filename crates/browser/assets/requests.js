// Answers the studio's requests, as the local server does: the engine proposes changes, and the storage commits them.

import { SCOPE, preferences } from "../../studio/assets/database.js";
import { record } from "../../studio/assets/history.js";
import { errorsAmong } from "../../studio/assets/parts/faults.js";
import { failure } from "../../studio/assets/server.js";
import { notify } from "../../studio/assets/state.js";
import { edition, engineParts, picturesOf } from "./download.js";
import { Engine, queue } from "./engine.js";
import { keepUntil, newId, takeLeftOver } from "./outbox.js";
import { commit, nextRevision, readProject } from "./project.js";
import { announce, lang, status, words } from "./status.js";

/** @import { Answer, Host } from "../../studio/assets/types.js" */
/** @import { Question, Reply } from "./types.js" */

export const LAST_COPY = `${SCOPE}last-copy`;

/** Forms have a Worker that runs no template, and a sheet being edited never waits for a book. */
const [forms, quick, slow] = [new Engine(), new Engine(), new Engine()];
const inOrder = queue();

Promise.all([forms.start(), quick.start()]).catch(() => announce({ alarm: `${words().noEngine} ${words().noEngineHint}` }));

/**
 * @param {Reply | { ended: string }} outcome
 * @returns {Promise<Answer<any>>}
 */
async function answerFor(outcome) {
  if ("body" in outcome) return JSON.parse(outcome.body);
  if (outcome.ended === "cancelled") return failure(words().cancelled, words().cancelledHint, "cancelled");
  const worded = await forms.ask({ route: "failure", body: outcome.ended, lang: lang() });
  return "body" in worded ? JSON.parse(worded.body) : failure(words().noEngine, words().noEngineHint);
}

/**
 * An edit that another tab overtook is made again, on that tab's files.
 * @param {string} id
 * @param {Question} question
 * @returns {Promise<Answer<any>>}
 */
async function edit(id, question) {
  await engineParts;
  for (;;) {
    const project = await readProject();
    if (project.done.includes(id)) return { result: true, diagnostics: [] };
    const outcome = await forms.ask(question, project.files);
    const changes = "changes" in outcome ? outcome.changes : [];
    const stored = changes.length > 0 ? await commit(project, changes, id) : "stored";
    // With this code, a form keeps what was typed and tries again.
    if (stored === "failed") return failure(status.alarm, words().storageHint, "no-answer");
    if (stored === "stored") return answerFor(outcome);
  }
}

/**
 * @param {string} id
 * @param {Question} question
 */
function write(id, question) {
  const answer = inOrder(() => edit(id, question));
  return keepUntil(id, question, answer);
}

/** @param {Question} question */
async function read(question) {
  const [{ files }, request] = [await inOrder(readProject), JSON.parse(question.body)];
  // An empty project's answer was made beforehand, so the games show before the engine has arrived.
  const isFirstVisit = request.what === "project" && files.size === 0;
  const answer = isFirstVisit ? (await edition).emptyProject[question.lang] : await answerFor(await forms.ask(question, files));
  if (request.what === "project" && answer.result) {
    answer.result.project = status.folder;
    for (const model of answer.result.models) model.pictures = await picturesOf(model.key);
  }
  if (request.what === "archive" && !request.game && answer.result) preferences[LAST_COPY] = String(Date.now());
  return answer;
}

/** @param {Question} question */
async function typeset(question) {
  const kind = await forms.ask({ ...question, route: "is-quick" });
  const engine = "body" in kind && kind.body === "true" ? quick : slow;
  return answerFor(await engine.ask(question, (await inOrder(readProject)).files));
}

/** @type {Host["send"]} */
export function send(route, body) {
  const question = { route, body, lang: lang() };
  const answer = route === "write" ? write(newId(), question) : route === "read" ? read(question) : typeset(question);
  return answer.catch(() => failure(words().noEngine, words().noEngineHint));
}

export const changes = nextRevision;

for (const [id, question] of takeLeftOver()) {
  write(id, question).then(({ result, diagnostics, undo }) => {
    if (!result) notify({ diagnostics: errorsAmong(diagnostics) });
    else if (undo?.length) record(undo, location.hash);
  });
}
