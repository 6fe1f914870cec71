// Dates as files write them.

/** A journal written by hand may date its nights in words. */
export const isCalendarDate = (/** @type {string} */ date) => /^\d{4}-\d\d-\d\d$/.test(date);

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
