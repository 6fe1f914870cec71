// A text whose `{{ formulas }}` are shown and typed in words.

import { wordsAt } from "./formula-field.js";

/** @import { Binding } from "./widgets.js" */

/**
 * @param {Binding} binding That of a text.
 * @returns {Binding}
 */
export function inWords(binding) {
  const { common, value, set, draft, store, path } = binding;
  const words = () => wordsAt(store, path);
  const hasFormulas = (/** @type {unknown} */ text) => typeof text === "string" && text.includes("{{");
  const written = (/** @type {any} */ typed) => (hasFormulas(typed) ? words().readText(typed, String(value ?? "")) : typed);
  const focused = () => /** @type {HTMLInputElement | null} */ (document.activeElement?.id === common.id ? document.activeElement : null);
  const isInFormula = () => /\{\{(?![^]*\}\})/.test(focused()?.value.slice(0, focused()?.selectionStart ?? 0) ?? "");
  // What is being typed stays as long as it means the same, or the caret would jump.
  const typed = focused()?.value;
  const shown = !hasFormulas(value) ? value : written(typed) === value ? typed : words().printText(value);
  return {
    ...binding,
    value: shown,
    draft: (text) => draft(written(text)),
    // Half a formula would only make errors.
    set: (text, isTyping) => (isTyping && isInFormula() ? draft(written(text)) : set(written(text), isTyping)),
    common: { ...common, onblur: () => store.commitDraft?.() },
  };
}
