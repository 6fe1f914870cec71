// Drags with a mouse, a finger or a pen: the browser's own drag and drop ignores the last two.

import { redraw } from "../state.js";

/** How far the pointer goes before a press is a drag, in pixels. A finger shakes more. */
const [SLACK, FINGER_SLACK] = [4, 10];
/** How near the top or the foot of the window a drag scrolls it, and by how much at each frame. */
const [EDGE, SCROLL] = [48, 10];

/**
 * Follows a press until it is released. Escape gives up, and a press that doesn't move stays a click.
 * @param {PointerEvent} press
 * @param {(at: PointerEvent) => void} move
 * @param {(isDropped: boolean) => void} end
 * @param {boolean} [scrolls] Whether the window scrolls while the pointer is held at its edge.
 * @returns {Promise<unknown>} Settles once the press is over, drag or click.
 */
export async function drag(press, move, end, scrolls = false) {
  if (press.button !== 0 || !press.isPrimary) return;
  press.stopPropagation();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let [hasMoved, last] = [false, press];
  const finish = (/** @type {boolean} */ isDropped) => {
    listening.abort();
    if (!hasMoved) return;
    // The click that ends a drag is no click.
    addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    end(isDropped);
    redraw();
  };
  const follow = (/** @type {PointerEvent} */ at) => {
    hasMoved ||= Math.hypot(at.clientX - press.clientX, at.clientY - press.clientY) > (press.pointerType === "touch" ? FINGER_SLACK : SLACK);
    if (!hasMoved) return;
    last = at;
    move(at);
    redraw();
  };
  const scroll = () => {
    if (listening.signal.aborted) return;
    const before = scrollY;
    if (hasMoved) scrollBy(0, last.clientY < EDGE ? -SCROLL : last.clientY > innerHeight - EDGE ? SCROLL : 0);
    if (scrollY !== before) follow(last);
    requestAnimationFrame(scroll);
  };
  if (scrolls) scroll();
  // A palm or a second finger has no say.
  const listen = (/** @type {"pointermove" | "pointerup" | "pointercancel"} */ type, /** @type {(at: PointerEvent) => void} */ act) =>
    addEventListener(type, (at) => at.pointerId === press.pointerId && act(at), options);
  listen("pointermove", follow);
  listen("pointerup", () => finish(true));
  listen("pointercancel", () => finish(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(false), options);
  return new Promise((resolve) => listening.signal.addEventListener("abort", resolve));
}

/** The way that each arrow key points: to the right, and down. @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The style of what follows the pointer.
 * @param {{ clientX: number, clientY: number }} at
 */
export const atPointer = ({ clientX, clientY }) => ({ left: `${clientX}px`, top: `${clientY}px` });
