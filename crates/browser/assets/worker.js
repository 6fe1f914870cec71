// Runs the engine away from the page. Its first message has the engine's parts; each of the others, a question.

/** @import { Change, EngineParts, Question } from "./types.js" */

/** What the last panic said. */
let panic = "";

// The engine calls these: see src/monitor.rs.
Object.assign(globalThis, {
  monitor: {
    expect: (/** @type {number} */ steps) => postMessage({ steps }),
    advance: () => postMessage({ done: 1 }),
    allow: (/** @type {number | undefined} */ seconds) => postMessage({ seconds: seconds ?? null }),
    panicked: (/** @type {string} */ message) => (panic = message),
  },
});

/** @param {EngineParts} parts */
async function load({ bindings, module, shipped }) {
  const { default: instantiate, Engine, failure, is_quick } = await import(bindings);
  await instantiate({ module_or_path: module });
  const engine = new Engine();
  for (const [path, bytes] of shipped) engine.ship(path, bytes);
  return { engine, failure, is_quick };
}

/** @type {ReturnType<typeof load> | undefined} */
let loaded;

/** @param {Question & { updates: Change[] }} question */
async function reply({ route, body, lang, updates }) {
  const { engine, failure, is_quick } = await /** @type {ReturnType<typeof load>} */ (loaded);
  for (const { path, bytes } of updates) engine.update(path, bytes);
  if (route === "failure") return { body: failure(body, lang), changes: [] };
  if (route === "is-quick") return { body: String(is_quick(body)), changes: [] };
  // What the engine gives are handles on its memory, which no message can carry.
  const answer = engine.answer(route, body, lang);
  const copy = { body: answer.body, changes: answer.changes.map((/** @type {Change} */ { path, bytes }) => ({ path, bytes })) };
  answer.free();
  return copy;
}

onmessage = async ({ data }) => {
  if (!loaded) return void (loaded = load(data));
  try {
    postMessage({ reply: await reply(data) });
  } catch (cause) {
    const isOutOfMemory = cause instanceof WebAssembly.RuntimeError && /^$|capacity overflow/.test(panic);
    postMessage({ ended: isOutOfMemory ? "memory" : panic || String(cause) });
  }
};
