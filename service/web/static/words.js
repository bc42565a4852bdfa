// Small pieces of English.

const LIST = new Intl.ListFormat("en-GB");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const titled = (name) => capital(String(name).replaceAll("_", " "));
export const listed = (items) => LIST.format(items.map(String));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** An estimate is never rounded to a certainty. */
export function percent(chance, isExact = false) {
  const whole = Math.round(chance * 100);
  const isCertain = isExact && chance % 1 === 0;
  return `${isCertain ? whole : Math.min(Math.max(whole, 1), 99)}%`;
}

/** The described move for an action. The service writes an action's fields in one order. */
export const findChoice = (choices, action) =>
  choices.find((choice) => JSON.stringify(choice.action) === JSON.stringify(action));
