export const byId = (id) => document.getElementById(id);

/** A new element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (label, onclick, className = "") =>
  element("button", { type: "button", className, onclick }, label);

export const option = (value, label) => element("option", { value }, label);

export const paragraphs = (lines, className = "") =>
  lines.filter(Boolean).map((line) => element("p", { className }, line));

/** The service's topics: each a title and lines. */
export const topics = (all) =>
  all.map(({ title, lines }) =>
    element("section", {}, element("h3", {}, title), ...paragraphs(lines)),
  );
