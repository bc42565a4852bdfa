// Small pieces of English.

const LIST = new Intl.ListFormat("en-GB");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (name) => String(name).replaceAll("_", " ");
export const titled = (name) => capital(spaced(name));
export const listed = (items) => LIST.format(items.map(String));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (chance) => `${Math.round(chance * 100)}%`;
