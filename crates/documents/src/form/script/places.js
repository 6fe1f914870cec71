// The places that entries fill in a slot, as in the engine's rules/places.rs.

/** How many places a slot's first `count` entries fill; null if a size is unknown.
 * @param {Engine} engine @param {number} at @param {number} count */
function placesFilled(engine, at, count) {
  var size = engine.game.slots.items[at].size;
  return numberOrUnknown(sumOf(heldIn(engine, at).slice(0, count).map(function (subject) {
    return size ? evaluate(engine, size, aboutEntry(subject)) : whole(1);
  })));
}

/** The numbers of the places that one entry fills: `1`, `2–3`, or a dash for none.
 * @param {Engine} engine @param {number} at @param {number} index */
function placeText(engine, at, index) {
  var start = placesFilled(engine, at, index);
  var end = placesFilled(engine, at, index + 1);
  if (!start || !end) return null;
  var first = floor(start).n + 1;
  var last = -floor(negate(end)).n;
  if (compare(start, end) === 0) return "–";
  return first === last ? String(first) : first + "–" + last;
}
