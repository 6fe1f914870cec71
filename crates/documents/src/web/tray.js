// The tray in which a roll is made: its picks, its arguments, and the dice as they fell.

/**
 * @typedef {object} Actions What the play view and the tray can do.
 * @property {(made: Attempt | null) => void} attempt Shows this roll in the tray, or closes it.
 * @property {(changes: [Box, string][]) => void} write
 */

/** Throws at once when nothing is left to choose. @param {Now} now @param {Actions} actions @param {Attempt} made */
function begin(now, actions, made) {
  if (!made.roll.picks.some(function (pick) { return pick.several; })) throwAttempt(now, made);
  actions.attempt(made);
}

/** @param {Now} now @param {Actions} actions @param {Attempt} made @param {Offer[]} taken @param {number} at */
function pickChips(now, actions, made, taken, at) {
  var pick = made.roll.picks[at];
  var offers = offersOf(now, pick);
  var isSettled = !pick.several && taken.length > 0;
  /** @param {Offer} offer */
  function chip(offer) {
    var isTaken = made.picked[at].indexOf(offer.id) >= 0;
    var others = made.picked[at].filter(function (id) { return pick.several && id !== offer.id; });
    function take() {
      made.picked[at] = isTaken ? others : others.concat(offer.id);
      made.result = undefined;
      begin(now, actions, made);
    }
    return element("button.chip", { type: "button", "aria-pressed": String(isTaken), onclick: take }, [offer.label && offer.label + " ", element("b", {}, offer.text)]);
  }
  return offers.length > 0 && element("div.pick." + (isSettled ? "settled" : ""), { role: "group", "aria-label": pick.label }, [
    !isSettled && element("span", {}, pick.label), (isSettled ? taken : offers).map(chip)
  ]);
}

/** @param {Now} now @param {Actions} actions @param {Attempt} made @param {Argument} argument */
function argumentControl(now, actions, made, argument) {
  var game = now.sheet.game;
  var field = argument.field;
  var text = typedArgument(game, made, argument);
  var truths = field.type === "boolean" ? [textOf(false), textOf(true)] : null;
  var choices = field.scale === null ? (field.choices ? field.choices.keys : truths) : game.scales[field.scale].steps.keys;
  /** @param {string} typed */
  function set(typed) {
    made.typed[argument.key] = typed;
    made.result = undefined;
    actions.attempt(made);
  }
  /** @param {Event} event */
  function take(event) {
    set(/** @type {HTMLInputElement} */ (event.target).value);
  }
  /** @param {string} choice */
  function option(choice) {
    var value = truths ? String(choice === truths[1]) : choice;
    return element("option", { value: value, selected: plainText(game, field, choice) === text }, plainText(game, field, choice));
  }
  var control = choices ? element("select", { "aria-label": field.label, onchange: take }, [!text && element("option", {}), choices.map(option)]) :
    /^(integer|number)$/.test(field.type) ? stepper(now, field, text, set, null) : element("input", { "aria-label": field.label, value: text, oninput: take });
  return element("div.argument", {}, [element("span", {}, [field.label, argument.help && element("small", {}, argument.help)]), control]);
}

/** @param {Thrown} die */
function dieFace(die) {
  var faces = die.die === "dF" ? "−0+".charAt(die.faces[0] + 1) : die.faces.join("+");
  var isIdle = !die.isKept || (die.worth === 0 && die.die !== "dF");
  return element((isIdle ? "s" : "span") + ".die." + (die.isSubtracted ? "against" : ""), {}, [faces, element("small", {}, die.die)]);
}

/** @param {Now} now @param {Actions} actions @param {Attempt} made @returns {Content} */
function tray(now, actions, made) {
  var rolls = now.sheet.page.rolls;
  var dice = diceFor(now, made);
  var result = made.result;
  /** @param {Roll} roll */
  function tab(roll) {
    return element("button.chip", { type: "button", "aria-pressed": String(roll === made.roll), onclick: actions.attempt.bind(null, attemptAt(roll)) }, roll.label);
  }
  function again() {
    throwAttempt(now, made);
    actions.attempt(made);
  }
  var isOneOfSeveral = rolls.length > 1 && rolls.indexOf(made.roll) >= 0;
  return [
    element("div.top", {}, [
      isOneOfSeveral ? element("div.tabs", {}, rolls.map(tab)) : element("h2", {}, made.roll.label),
      element("button.close", { type: "button", "aria-label": word("web-close"), onclick: actions.attempt.bind(null, null) }, "×")
    ]),
    element("div.choices", {}, [
      takenIn(now, made).map(pickChips.bind(null, now, actions, made)),
      openArguments(made.roll).map(argumentControl.bind(null, now, actions, made))
    ]),
    element("div.throw", {}, [
      element("div.result", { role: "status" }, [
        result && element("strong", {}, numberText(result.total)),
        element("div", {}, [
          result && [result.outcome && element("em", {}, result.outcome), result.dice.map(dieFace)],
          element("p", {}, typeof dice === "string" ? dice : diceText(dice))
        ])
      ]),
      element("button.main", { type: "button", disabled: typeof dice === "string", onclick: again }, word(result ? "web-roll-again" : "web-roll"))
    ])
  ];
}
