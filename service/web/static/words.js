// Small pieces of English.

const LIST = new Intl.ListFormat("en-GB");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const titled = (name) => capital(String(name).replaceAll("_", " "));
export const listed = (items) => LIST.format(items.map(String));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Unlike `slice`, it never cuts an emoji in half, which the service would refuse. */
export const firstLetters = (text, count) => [...text].slice(0, count).join("");

/** A refusal for a player: with a field's name in place of its JSON pointer. */
export function sentence(message) {
  const field = (_, before, path) =>
    before + path.split("/").findLast((key) => !/^\d+$/.test(key))?.replaceAll("_", " ");
  const plain = capital(message.replace(/(^|\s)\/([a-z][\w/]*)/g, field));
  return /[.!?…]$/.test(plain) ? plain : `${plain}.`;
}

export function duration(seconds) {
  const units = { day: 86400, hour: 3600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, size]) => seconds >= size);
  return counted(Math.round(seconds / size), unit);
}

/** An estimate is never rounded to a certainty. */
export function percent(chance, isExact = false) {
  const whole = Math.round(chance * 100);
  const isCertain = isExact && chance % 1 === 0;
  return `${isCertain ? whole : Math.min(Math.max(whole, 1), 99)}%`;
}

/** The described move for an action. The service writes an action's fields in one order. */
export const findChoice = (choices, action) =>
  choices.find((choice) => JSON.stringify(choice.action) === JSON.stringify(action));
