// A diagram of how the paper goes through the printer, for each layout.

import { h } from "../dom.js";
import { words } from "../state.js";

const [WIDTH, HEIGHT] = [60, 84];

/**
 * A sheet of paper, with its top corner marked so that one can follow it as it turns.
 * @param {{ x: number, label: string, corner?: [number, number], cards: [number, number], faces: (column: number) => string }} sheet
 */
function paper({ x, label, corner = [0, 0], cards: [columns, rows], faces }) {
  const [width, height] = [(WIDTH - 12) / columns, (HEIGHT - 16) / rows];
  const card = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return h(`rect.${faces(column)}`, {
      x: 7 + column * width,
      y: 9 + row * height,
      width: width - 2,
      height: height - 2,
      rx: 1.5,
    });
  };
  const [right, down] = corner;
  return h(
    "g",
    { transform: `translate(${x} 6)` },
    h("rect.leaf", { width: WIDTH, height: HEIGHT }),
    Array.from({ length: columns * rows }, card),
    h("path.corner", {
      d: `M${right * WIDTH} ${down * HEIGHT}h${right ? -9 : 9}L${right * WIDTH} ${down ? HEIGHT - 9 : 9}z`,
    }),
    h("text", { x: WIDTH / 2, y: HEIGHT + 14 }, label),
  );
}

const arrow = (/** @type {string} */ d) => h("path.arrow", { d });
const axis = (/** @type {string} */ d) => h("path.axis", { d });
const ONWARD = "M100 48h40m-7 -6l7 6l-7 6";

/**
 * @param {string} layout
 * @param {string} flip
 */
function drawing(layout, flip) {
  const { front, back, cut, fold } = words().diagram;
  const fronts = () => "front";
  const first = paper({ x: 20, label: front, cards: [3, 3], faces: fronts });
  const card = h(
    "g",
    null,
    h("rect.front", { x: 172, y: 24, width: 36, height: 50, rx: 3 }),
    h("text", { x: 190, y: 104 }, cut),
  );
  if (layout === "duplex") {
    const isLong = flip === "long";
    return [
      first,
      axis(isLong ? "M80 0v96" : "M12 90h76"),
      arrow(isLong ? "M98 56c8 -26 36 -26 44 0m3 -9l-3 9l-8 -5" : "M110 26c30 6 30 38 0 44m7 -7l-7 7l9 3"),
      paper({ x: 160, label: back, corner: isLong ? [1, 0] : [0, 1], cards: [3, 3], faces: () => "back" }),
    ];
  }
  if (layout === "fold") {
    const halves = paper({ x: 20, label: fold, cards: [2, 4], faces: (column) => (column ? "back" : "front") });
    return [halves, axis("M50 0v96"), arrow(ONWARD), card];
  }
  return [
    layout === "single" ? paper({ x: 20, label: front, cards: [1, 1], faces: fronts }) : first,
    arrow(ONWARD),
    card,
  ];
}

/**
 * @param {string} layout
 * @param {string} flip
 */
export function feeding(layout, flip) {
  /** @type {Record<string, string>} */
  const advice = words().feeding;
  return h(
    "figure.feeding",
    null,
    h("svg", { viewBox: "0 0 240 112", "aria-hidden": "true" }, drawing(layout, flip)),
    h("figcaption", null, advice[layout === "duplex" ? flip : layout], " ", h("strong", null, words().actualSize)),
  );
}
