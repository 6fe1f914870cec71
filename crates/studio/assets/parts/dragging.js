// Drags with a mouse, a finger or a pen: the browser's own drag and drop ignores the last two.

import { redraw } from "../state.js";

/** How far the pointer goes before a press is a drag, in pixels. */
const SLACK = 4;

/**
 * Follows a press until it is released. Escape gives up, and a press that doesn't move stays a click.
 * @param {PointerEvent} press
 * @param {(at: PointerEvent) => void} move
 * @param {(isDropped: boolean) => void} end
 * @returns {Promise<unknown>} Settles once the press is over, drag or click.
 */
export async function drag(press, move, end) {
  if (press.button !== 0) return;
  press.stopPropagation();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  const finish = (/** @type {boolean} */ isDropped) => {
    listening.abort();
    if (!hasMoved) return;
    // The click that ends a drag is no click.
    addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    end(isDropped);
    redraw();
  };
  const follow = (/** @type {PointerEvent} */ at) => {
    hasMoved ||= Math.hypot(at.clientX - press.clientX, at.clientY - press.clientY) > SLACK;
    if (!hasMoved || at.pointerId !== press.pointerId) return;
    move(at);
    redraw();
  };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", () => finish(true), options);
  addEventListener("pointercancel", () => finish(false), options);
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
