// Turns the JSON Schema of a game's options into form fields.

import { element, option } from "./dom.js";
import { titled } from "./words.js";

/** Follows references, and looks past "or null". */
function resolve(schema, definitions) {
  if (schema.$ref) return resolve(definitions[schema.$ref.split("/").at(-1)], definitions);
  const kinds = schema.anyOf?.filter((kind) => kind.type !== "null");
  return kinds?.length === 1 ? resolve(kinds[0], definitions) : schema;
}

// Each field is {node, read}, and `read` gives undefined for an option left at its default.
// `last` is what it gave before a reload.

const inline = (label, input) => element("label", { className: "field inline" }, label, input);

function choiceField(label, values, last) {
  const choices = values.map((value, index) => option(index, titled(value)));
  const select = element("select", {}, option("", "Default"), ...choices);
  select.selectedIndex = values.indexOf(last) + 1;
  return { node: inline(label, select), read: () => values[select.value] };
}

function switchField(label, standard, last) {
  const box = element("input", { type: "checkbox", checked: last ?? standard });
  return {
    node: inline(label, box),
    read: () => (box.checked === standard ? undefined : box.checked),
  };
}

function numberField(label, { minimum = "", maximum = "" }, last) {
  const input = element("input", { type: "number", placeholder: "Default" });
  Object.assign(input, { min: minimum, max: maximum, value: last ?? "" });
  return {
    node: inline(label, input),
    read: () => (input.value ? Number(input.value) : undefined),
  };
}

/** One that is set is not hidden away. */
const folded = (label, content, last) =>
  element("details", { open: last !== undefined }, element("summary", {}, label), content);

/** A list can depend on its order, so this one keeps and shows the order of ticking. */
function listField(label, values, last) {
  const ticked = new Set(Array.isArray(last) ? last.filter((it) => values.includes(it)) : []);
  const order = element("p", { className: "quiet" }, [...ticked].map(titled).join(", "));
  const boxes = values.map((value) => {
    const onchange = () => {
      if (!ticked.delete(value)) ticked.add(value);
      order.textContent = [...ticked].map(titled).join(", ");
    };
    const box = element("input", { type: "checkbox", onchange, checked: ticked.has(value) });
    return element("label", { className: "tick" }, box, titled(value));
  });
  const content = element("div", {}, element("div", { className: "row" }, ...boxes), order);
  return {
    node: folded(label, content, last),
    read: () => (ticked.size ? [...ticked] : undefined),
  };
}

function jsonField(label, { properties = {} }, last) {
  const names = Object.keys(properties).join(", ");
  const placeholder = names ? `JSON with ${names}` : "JSON";
  const text = element("textarea", { rows: 4, spellcheck: false, ariaLabel: label, placeholder });
  text.value = JSON.stringify(last) ?? "";
  const read = () => {
    try {
      return text.value.trim() ? JSON.parse(text.value) : undefined;
    } catch (error) {
      throw new Error(`${label} is not JSON: ${error.message}`);
    }
  };
  return { node: folded(label, text, last), read };
}

function fieldFor(label, declared, definitions, last) {
  const schema = resolve(declared, definitions);
  const items = schema.items && resolve(schema.items, definitions).enum;
  if (schema.enum) return choiceField(label, schema.enum, last);
  if (schema.type === "boolean") return switchField(label, declared.default === true, last);
  if (schema.type === "integer") return numberField(label, schema, last);
  return items ? listField(label, items, last) : jsonField(label, schema, last);
}

/** Gives the fields' nodes, and a function that reads the options from them. */
export function optionFields(schema, last = {}) {
  const { properties = {} } = resolve(schema, schema.$defs);
  const fields = Object.entries(properties).map(([name, declared]) => {
    const { node, read } = fieldFor(titled(name), declared, schema.$defs, last[name]);
    const help = declared.description && element("p", { className: "quiet" }, declared.description);
    return { name, read, node: element("div", { className: "option" }, node, help) };
  });
  return {
    nodes: fields.map(({ node }) => node),
    read: () => Object.fromEntries(fields.map(({ name, read }) => [name, read()])),
  };
}
