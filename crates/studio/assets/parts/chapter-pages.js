// The pages of one chapter, which turn to follow the cursor of its text.

import { Preview } from "./preview.js";
import { matches } from "./search.js";

const WIDTH = 1100;

export class ChapterPages extends Preview {
  /** The page that the cursor was last thought to be on. She may have turned to another since. */
  followed = -1;

  /** @param {() => object} document */
  constructor(document) {
    super(document, WIDTH);
  }

  /**
   * @param {string} text
   * @param {number} cursor
   */
  follow(text, cursor) {
    const page = Math.floor(this.placeOf(text, cursor));
    if (this.pages === 0 || page === this.followed) return;
    this.followed = page;
    if (page === this.page) return;
    this.page = page;
    this.refresh();
  }

  /**
   * Where an offset of the text is printed, in pages. Only the pages of headings are known: the rest is spread between them.
   * @param {string} text
   * @param {number} offset
   */
  placeOf(text, offset) {
    const marks = [{ at: 0, place: 0 }];
    let next = 0;
    for (const { 1: title, index: at } of text.matchAll(/^#+ +([^{\n]+)/gm)) {
      const found = this.headings.findIndex(([printed], row) => row >= next && matches(printed, title));
      if (found < 0) continue;
      next = found + 1;
      const page = this.headings[found][1];
      const [first, last] = [this.headings.findIndex(([, on]) => on === page), this.headings.findLastIndex(([, on]) => on === page)];
      if (at > 0) marks.push({ at, place: page + (found - first + 0.5) / (last - first + 1) });
    }
    const end = { at: text.length + 1, place: this.pages - 0.25 };
    const [from, to] = [marks.findLast(({ at }) => at <= offset) ?? marks[0], marks.find(({ at }) => at > offset) ?? end];
    return from.place + ((to.place - from.place) * (offset - from.at)) / (to.at - from.at);
  }
}
