// The effects of a character's entries on its values, as in the engine's rules/effects.rs and rules/derived.rs.

/** @typedef {{ source: Subject, effect: Effect, variables: Variables }} Applied */
/** @typedef {"base" | "add" | "cap" | "floor"} EffectPart */

/** What a slot grants may depend on the very values that effects change, so it is judged by its catalog. @param {Engine} engine */
function actingSlots(engine) {
  if (engine.acting) return engine.acting;
  /** @type {Record<string, number[]>} */
  var acting = Object.create(null);
  var slots = engine.game.slots.items;
  slots.forEach(function (slot, at) {
    /** @param {string} path */
    function note(path) {
      if (!acting[path]) acting[path] = [];
      if (acting[path].indexOf(at) < 0) acting[path].push(at);
    }
    if (!slot.isActive) return;
    if (slot.granted) catalogAt(engine.game, slot.catalog).effectPaths.forEach(note);
    engine.character.slots.forEach(function (rows, other) {
      var feeds = other === at || (slot.granted && slots[other].catalog === slot.catalog);
      (feeds ? rows : []).forEach(function (held) { held.entry.effects.forEach(function (effect) { note(effect.path); }); });
    });
  });
  engine.acting = acting;
  return acting;
}

/** The effects on a path, whatever their conditions. @param {Engine} engine @param {string} path @param {Variables} locals */
function effectsAt(engine, path, locals) {
  /** @type {Applied[]} */
  var found = [];
  (actingSlots(engine)[path] || []).forEach(function (slot) {
    heldIn(engine, slot).forEach(function (source) {
      source.entry.effects.forEach(function (effect) {
        if (effect.path === path) found.push({ source: source, effect: effect, variables: aboutEntry(source).concat(locals) });
      });
    });
  });
  return found;
}

/** @param {Engine} engine @param {Applied[]} found */
function applying(engine, found) {
  return found.filter(function (one) { return holds(engine, one.effect.when, one.variables); });
}

/** The effects that apply to a derived value, and to its family. @param {Engine} engine @param {number} at */
function effectsOn(engine, at) {
  return applying(engine, engine.game.derived[at].paths.reduce(function (found, path) {
    return found.concat(effectsAt(engine, path[0], path[1] === null ? [] : [["key", path[1]]]));
  }, /** @type {Applied[]} */ ([])));
}

/** The effects that apply to a score, and to its group. @param {Engine} engine @param {number} at */
function effectsOnScore(engine, at) {
  if (engine.ignoresScoreEffects || !engine.game.inputs.items[at].takesEffects) return [];
  var path = engine.game.inputs.keys[at];
  var keys = path.split(".");
  return applying(engine, effectsAt(engine, path, []).concat(keys.length > 1 ? effectsAt(engine, keys[0], [["key", keys[1]]]) : []));
}

/** A slot that ticks an entry, and the one that lists it, both hold it. @param {Engine} engine @param {Subject} subject @param {number} at */
function isInSlot(engine, subject, at) {
  var slot = engine.game.slots.items[at];
  var home = tickedBy(engine, subject) || subject;
  if (slot.marks === null && !slot.granted) return home.slot === at;
  return heldIn(engine, at).some(function (held) { return (tickedBy(engine, held) || held).id === home.id; });
}

/** The effects that apply to a value of an entry: its own, then those on each slot that holds it.
 * @param {Engine} engine @param {Subject} subject @param {string} key */
function effectsOnEntry(engine, subject, key) {
  var own = subject.entry.effects.filter(function (effect) { return fold(effect.path) === fold("entry." + key); });
  var found = own.map(function (effect) { return { source: subject, effect: effect, variables: aboutEntry(subject) }; });
  engine.game.slots.items.forEach(function (slot, at) {
    var path = engine.game.slots.keys[at] + "." + key;
    if (slot.catalog !== subject.catalog || !actingSlots(engine)[path] || !isInSlot(engine, subject, at)) return;
    found = found.concat(effectsAt(engine, path, [["target", subjectValue(subject)]]));
  });
  return applying(engine, found);
}

/** @param {Applied[]} applied @param {EffectPart} part */
function having(applied, part) {
  return applied.filter(function (one) { return one.effect[part]; });
}

/** @param {Engine} engine @param {Applied} one @param {EffectPart} part */
function partValue(engine, one, part) {
  return evaluate(engine, one.effect[part] || refuse("no such part"), one.variables);
}

/** The effect whose base counts. An unknown base may be the best. @param {Engine} engine @param {Applied[]} applied @param {boolean} takesBest */
function baseAmong(engine, applied, takesBest) {
  var bases = having(applied, "base");
  if (bases.length > 1 && !takesBest) refuse("two bases");
  return bases.length === 0 ? null : bases.reduce(function (first, second) {
    var kept = numberOrUnknown(partValue(engine, first, "base"));
    var other = numberOrUnknown(partValue(engine, second, "base"));
    return kept && (!other || compare(other, kept) > 0) ? second : first;
  });
}

/** The base, plus what is added, under the caps, and then over the floors.
 * @param {Engine} engine @param {() => Value} own @param {Applied[]} applied @param {boolean} takesBest @returns {Value} */
function totalOf(engine, own, applied, takesBest) {
  var base = baseAmong(engine, applied, takesBest);
  var value = base ? partValue(engine, base, "base") : own();
  having(applied, "add").forEach(function (one) { value = operate("+", value, partValue(engine, one, "add")); });
  having(applied, "cap").forEach(function (one) { value = applyFunction("min", [value, partValue(engine, one, "cap")]); });
  having(applied, "floor").forEach(function (one) { value = applyFunction("max", [value, partValue(engine, one, "floor")]); });
  return value;
}

/** @param {Engine} engine @param {number} at @returns {Value} */
function derivedValue(engine, at) {
  var derived = engine.game.derived[at];
  return once(engine, "derived " + at, function () {
    return totalOf(engine, evaluate.bind(null, engine, derived.formula, []), effectsOn(engine, at), derived.takesBest);
  });
}

/** A score or a field as formulas read it. @param {Engine} engine @param {number} at @returns {Value} */
function scoreValue(engine, at) {
  return once(engine, "score " + at, function () {
    return totalOf(engine, usable.bind(null, engine.character.inputs[at]), effectsOnScore(engine, at), false);
  });
}

/** @param {Engine} engine @param {Subject} subject @param {string} key @param {Derived} derived @returns {Value} */
function entryValue(engine, subject, key, derived) {
  return once(engine, subject.id + " " + fold(key), function () {
    var own = evaluate.bind(null, engine, derived.formula, aboutEntry(subject));
    return totalOf(engine, own, effectsOnEntry(engine, subject, key), derived.takesBest);
  });
}

/** The same character with its scores as its sheet gives them, which is what budgets pay for. @param {Engine} engine @returns {Engine} */
function withWrittenScores(engine) {
  var isChanged = !engine.ignoresScoreEffects && engine.game.inputs.keys.some(function (path) {
    return actingSlots(engine)[path] || actingSlots(engine)[path.split(".")[0]];
  });
  return isChanged ? { game: engine.game, character: engine.character, known: {}, ignoresScoreEffects: true } : engine;
}

/** `start`, which stands for the base, then each effect with its amount.
 * @param {Engine} engine @param {string} start @param {Applied[]} applied @param {(one: Applied) => string} name */
function effectsText(engine, start, applied, name) {
  var text = start;
  having(applied, "add").forEach(function (one) {
    var amount = textOf(partValue(engine, one, "add"));
    var isNegative = amount.charAt(0) === "−";
    if (text === "0" && !isNegative) text = name(one) + amount;
    else text += isNegative ? " − " + name(one) + amount.slice(1) : " + " + name(one) + amount;
  });
  having(applied, "cap").forEach(function (one) {
    text = word("value-at-most", { value: text, limit: name(one) + textOf(partValue(engine, one, "cap")) });
  });
  having(applied, "floor").forEach(function (one) {
    text = word("value-at-least", { value: text, limit: name(one) + textOf(partValue(engine, one, "floor")) });
  });
  return text;
}

/** One sum for each score and each value of an entry that effects change, as in rules/effect_list.rs. @param {Engine} engine */
function effectList(engine) {
  var game = engine.game;
  /** @type {string[]} */
  var sums = [];
  /** @param {Applied} one */
  function name(one) {
    return one.source.entry.name + " ";
  }
  /** @param {string} label @param {() => Value} own @param {Applied[]} applied @param {boolean} takesBest */
  function list(label, own, applied, takesBest) {
    if (applied.length === 0) return;
    // A sum that needs a secret, or a box that cannot be read, is left out.
    var sum = attempt(function () {
      var base = baseAmong(engine, applied, takesBest);
      var start = base ? name(base) + textOf(partValue(engine, base, "base")) : textOf(own());
      return effectsText(engine, start, applied, name) + " = " + textOf(totalOf(engine, own, applied, takesBest));
    }, "");
    if (sum) sums.push(word("value-labelled", { label: label, value: sum }));
  }
  game.inputs.items.forEach(function (field, at) {
    list(field.label, usable.bind(null, engine.character.inputs[at]), effectsOnScore(engine, at), false);
  });
  game.slots.items.forEach(function (slot, at) {
    (slot.marks === null ? heldIn(engine, at) : []).forEach(function (subject) {
      var ofSlot = subject.slot === null ? null : game.slots.items[subject.slot].derived;
      [catalogAt(game, subject.catalog).derived].concat(ofSlot ? [ofSlot] : []).forEach(function (values) {
        values.items.forEach(function (derived, index) {
          var key = values.keys[index];
          if (derived.hidden || (ofSlot && values !== ofSlot && lookUp(ofSlot, key))) return;
          var own = evaluate.bind(null, engine, derived.formula, aboutEntry(subject));
          list(derived.label + " (" + subject.entry.name + ")", own, effectsOnEntry(engine, subject, key), derived.takesBest);
        });
      });
    });
  });
  return sums.join(" · ");
}
