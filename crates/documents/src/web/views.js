// The page's two views, and the tray over them. The address says which is open, so that a phone's Back button leaves the edit view.

/** Gives the function that shows the sheet as it now is.
 * @param {PageData} sheet @param {Actions["write"]} write @returns {(now: Now) => void} */
function attachViews(sheet, write) {
  /** @type {Now} */
  var now;
  /** @type {Attempt | null} */
  var open = null;
  /** @type {Actions} */
  var actions = {
    write: write,
    attempt: function (made) {
      open = made;
      show();
    }
  };
  function show() {
    // A blank sheet has nothing to play with yet.
    var isPlaying = location.hash === "#playing" || (location.hash !== "#editing" && sheet.host.stem !== null);
    document.body.classList.toggle("playing", isPlaying);
    byId("play").hidden = !isPlaying;
    byId("edit").hidden = isPlaying;
    byId("dice").hidden = !isPlaying || sheet.page.rolls.length === 0;
    setAttributes(byId("to-play"), { "aria-current": isPlaying && "page" });
    setAttributes(byId("to-edit"), { "aria-current": !isPlaying && "page" });
    if (isPlaying) draw(byId("play"), playView(now, actions));
    draw(byId("tray"), isPlaying && open && tray(now, actions, open));
    document.querySelectorAll(".clock").forEach(cutClock);
  }
  window.addEventListener("hashchange", function () {
    actions.attempt(null);
    window.scrollTo(0, 0);
  });
  document.addEventListener("keydown", function (event) { if (event.key === "Escape") actions.attempt(null); });
  byId("dice").addEventListener("click", function () { actions.attempt(open ? null : attemptAt(sheet.page.rolls[0])); });
  return function (latest) {
    now = latest;
    show();
  };
}
