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

const inline = (label, input) => element("label", { className: "field inline" }, label, input);

function choiceField(label, values) {
  const choices = values.map((value, index) => option(index, titled(value)));
  const select = element("select", {}, option("", "Default"), ...choices);
  return { node: inline(label, select), read: () => values[select.value] };
}

function switchField(label, standard) {
  const box = element("input", { type: "checkbox", checked: standard });
  return {
    node: inline(label, box),
    read: () => (box.checked === standard ? undefined : box.checked),
  };
}

function numberField(label, { minimum = "", maximum = "" }) {
  const input = element("input", { type: "number", placeholder: "Default" });
  Object.assign(input, { min: minimum, max: maximum });
  return {
    node: inline(label, input),
    read: () => (input.value ? Number(input.value) : undefined),
  };
}

const folded = (label, content) => element("details", {}, element("summary", {}, label), content);

/** A list can depend on its order, so this one keeps and shows the order of ticking. */
function listField(label, values) {
  const ticked = new Set();
  const order = element("p", { className: "quiet" });
  const boxes = values.map((value) => {
    const onchange = () => {
      if (!ticked.delete(value)) ticked.add(value);
      order.textContent = [...ticked].map(titled).join(", ");
    };
    const box = element("input", { type: "checkbox", onchange });
    return element("label", { className: "tick" }, box, titled(value));
  });
  return {
    node: folded(label, element("div", {}, element("div", { className: "row" }, ...boxes), order)),
    read: () => (ticked.size ? [...ticked] : undefined),
  };
}

function jsonField(label, { properties = {} }) {
  const names = Object.keys(properties).join(", ");
  const placeholder = names ? `JSON with ${names}` : "JSON";
  const text = element("textarea", { rows: 4, spellcheck: false, ariaLabel: label, placeholder });
  const read = () => {
    try {
      return text.value.trim() ? JSON.parse(text.value) : undefined;
    } catch (error) {
      throw new Error(`${label} is not JSON: ${error.message}`);
    }
  };
  return { node: folded(label, text), read };
}

function fieldFor(label, declared, definitions) {
  const schema = resolve(declared, definitions);
  const items = schema.items && resolve(schema.items, definitions).enum;
  if (schema.enum) return choiceField(label, schema.enum);
  if (schema.type === "boolean") return switchField(label, declared.default === true);
  if (schema.type === "integer") return numberField(label, schema);
  return items ? listField(label, items) : jsonField(label, schema);
}

/** Gives the fields' nodes, and a function that reads the options from them. */
export function optionFields(schema) {
  const { properties = {} } = resolve(schema, schema.$defs);
  const fields = Object.entries(properties).map(([name, declared]) => {
    const { node, read } = fieldFor(titled(name), declared, schema.$defs);
    const help = declared.description && element("p", { className: "quiet" }, declared.description);
    return { name, read, node: element("div", { className: "option" }, node, help) };
  });
  return {
    nodes: fields.map(({ node }) => node),
    read: () => Object.fromEntries(fields.map(({ name, read }) => [name, read()])),
  };
}
