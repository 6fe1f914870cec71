// What the names of a formula stand for, as in src/rules/scope.rs.

/** @param {Engine} engine @param {string} name @returns {Value} */
function rootValue(engine, name) {
  var root = lookUp(engine.game.roots, name) || refuse("unknown name");
  switch (root.kind) {
    case "value":
      return root.value;
    case "name":
      return engine.character.name;
    case "inPlay":
      return engine.character.inPlay;
    case "input":
      return scoreValue(engine, root.at);
    case "derived":
      return derivedValue(engine, root.at);
    default:
      var held = heldIn(engine, root.at).map(subjectValue);
      return engine.game.slots.items[root.at].single ? held[0] || null : listOf(held);
  }
}

/** @param {Constants} constants @param {Value} key @returns {Value | undefined} */
function constantOf(constants, key) {
  if (!isNumber(key) || !constants.ranges) return lookUp(constants.members, textOf(key));
  var range = firstWhere(constants.ranges, function (found) {
    return compare(found[0], key) <= 0 && (!found[1] || compare(key, found[1]) <= 0);
  });
  return range && range[2];
}

/** The keys of a part of the game. @param {Game} game @param {Part} part @returns {Keyed<unknown>} */
function keysOf(game, part) {
  switch (part.kind) {
    case "tables":
      return game.tables;
    case "catalogs":
      return game.catalogs;
    case "catalog":
      return catalogAt(game, part.at).entries;
    case "group":
      return game.groups[part.at];
    case "family":
      return game.families[part.at];
    case "budgets":
      return game.budgets;
    default:
      return { keys: ["total", "spent", "left"], items: [], index: { total: 0, spent: 1, left: 2 } };
  }
}

/** A member of an entry as a formula sees it: a group is a collection, and passages are the list of their names.
 * @param {Engine} engine @param {Subject} subject @param {string} key @returns {Value | undefined} */
function formulaMember(engine, subject, key) {
  var catalog = catalogAt(engine.game, subject.catalog);
  var items = catalog.groups && lookUp(catalog.groups, key);
  if (items) return { kind: "entryGroup", name: key, subject: subject, items: items };
  var value = entryMember(engine, subject, key);
  var field = (subject.slot !== null && lookUp(engine.game.slots.items[subject.slot].fields, key)) || lookUp(catalog.fields, key);
  if (typeof value !== "string" || !field || !field.isPassages) return value;
  var openings = value.split("\n\n").map(function (paragraph) { return /^\n*\*\*\*(.*?)\.*\*\*\*/.exec(paragraph); });
  return listOf(openings.filter(Boolean).map(function (opening) { return opening ? opening[1] : ""; }));
}

/** @param {Engine} engine @param {Thing} thing @param {Value} key @returns {Value | undefined} */
function findMember(engine, thing, key) {
  if (thing.kind === "constants") return constantOf(thing, key);
  if (thing.kind === "listed" || thing.kind === "held") {
    return formulaMember(engine, subjectOf(engine, thing) || refuse("no entry"), textOf(key));
  }
  if (thing.kind === "entryGroup") {
    var item = lookUp(thing.items, textOf(key));
    return item ? entryMember(engine, thing.subject, item[0]) : undefined;
  }
  var game = engine.game;
  var keys = keysOf(game, thing);
  var at = position(keys, textOf(key));
  if (at < 0) return undefined;
  switch (thing.kind) {
    case "tables":
      return game.tables.items[at];
    case "catalogs":
      return { kind: "catalog", name: textOf(key), at: at };
    case "catalog":
      return listedValue(game, thing.at, at);
    case "group":
      return scoreValue(engine, game.groups[thing.at].items[at]);
    case "family":
      return derivedValue(engine, game.families[thing.at].items[at]);
    case "budgets":
      return { kind: "budget", name: textOf(key), at: at };
    default:
      return budgetAmount(engine, thing.at, keys.keys[at]);
  }
}

/** @param {Engine} engine @param {Thing} thing @param {Value} key */
function memberOf(engine, thing, key) {
  var found = findMember(engine, thing, key);
  return found === undefined ? refuse("no such member") : usable(found);
}

/** @param {Engine} engine @param {Thing} thing @param {Value} key */
function contains(engine, thing, key) {
  if (thing.kind === "listed" || thing.kind === "held") return equals(thing, key);
  if (thing.kind === "constants") return constantOf(thing, key) !== undefined;
  return position(thing.kind === "entryGroup" ? thing.items : keysOf(engine.game, thing), textOf(key)) >= 0;
}

/** What a `for` goes through. @param {Engine} engine @param {Thing} thing @returns {Item[]} */
function membersOf(engine, thing) {
  var game = engine.game;
  if (thing.kind === "constants") {
    return (thing.rows || refuse("not a list")).map(function (row, at) {
      return { key: row[0], label: row[1], value: usable(thing.members.items[at]) };
    });
  }
  if (thing.kind === "entryGroup") {
    var items = thing.items;
    return items.keys.map(function (key, at) {
      return { key: key, label: items.items[at][1] || key, value: memberOf(engine, thing, key) };
    });
  }
  if (thing.kind !== "catalog" && thing.kind !== "group" && thing.kind !== "family") return refuse("not a list");
  return keysOf(game, thing).keys.map(function (key, at) {
    var label = key;
    if (thing.kind === "group") label = game.inputs.items[game.groups[thing.at].items[at]].label;
    if (thing.kind === "family") label = game.derived[game.families[thing.at].items[at]].label;
    return { key: key, label: label, value: memberOf(engine, thing, key) };
  });
}
