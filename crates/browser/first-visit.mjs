// Has the engine make, beforehand, what a first visit shows while the engine itself is still on its way.

const PICTURE_WIDTH = 220;

/**
 * @param {Buffer} script The bindings.
 * @param {Buffer} wasm
 * @param {[string, Buffer][]} shipped
 */
export async function firstVisit(script, wasm, shipped) {
  const ignore = () => {};
  Object.assign(globalThis, { monitor: { expect: ignore, advance: ignore, allow: ignore, panicked: console.error } });
  const { initSync, Engine } = await import(`data:text/javascript;base64,${script.toString("base64")}`);
  initSync({ module: wasm });
  const engine = new Engine();
  for (const [path, bytes] of shipped) engine.ship(path, bytes);

  /**
   * @param {string} route
   * @param {object} request
   */
  function ask(route, request, lang = "en") {
    const { body, changes } = engine.answer(route, JSON.stringify(request), lang);
    for (const { path, bytes } of changes) engine.update(path, bytes);
    const answer = JSON.parse(body);
    if (answer.result === null) throw new Error(`${JSON.stringify(request)}: ${body}`);
    return answer;
  }

  const emptyProject = Object.fromEntries(["fr", "en"].map((lang) => [lang, ask("read", { what: "project" }, lang)]));
  /** @type {Record<string, string[]>} */
  const pictures = {};
  /** @type {[string, Buffer][]} */
  const pictureFiles = [];
  for (const { key: game } of emptyProject.en.result.models) {
    // A game that the project has no folder for prints nothing in the studio.
    for (const [path, bytes] of shipped) if (path.startsWith(`data/${game}/`)) engine.update(path, bytes);
    /** @type {{ party: { stem: string }[], catalogs: { key: string, entries: { name: string }[] }[] }} */
    const { party, catalogs } = ask("read", { what: "project", game }).result.game;
    const [largest] = catalogs.toSorted((left, right) => right.entries.length - left.entries.length);
    const documents = {
      book: { kind: "built", path: "book.pdf" },
      sheet: { kind: "sheet", character: party[0].stem },
      card: { kind: "card", catalog: largest.key, entry: largest.entries[0].name },
    };
    pictures[game] = Object.entries(documents).map(([name, document]) => {
      const { data } = ask("paper", { game, document, picture: { page: 0, width: PICTURE_WIDTH } }).result;
      pictureFiles.push([`pictures/${game}-${name}.png`, Buffer.from(data, "base64")]);
      return `pictures/${game}-${name}.png`;
    });
  }
  return { emptyProject, pictures, pictureFiles };
}
