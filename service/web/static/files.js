// The games in a file: one saved game, or many records as lines, a list or a simulation's answer.

import { notSaved } from "./saved_game.js";

const MOST_BYTES = 8 * 1024 * 1024;

async function unzipped(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  if (!window.DecompressionStream) throw new Error("Unzip this file first: this browser cannot.");
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES; size += chunks.at(-1).length) {
    // An interrupted run leaves a file that breaks off, with whole lines before that.
    const { value } = await reader.read().catch(() => ({}));
    if (!value) break;
    chunks.push(value);
  }
  return new Blob(chunks);
}

/** Unlike `file.text()`, a reader knows UTF-16 by its mark. Windows tools save files so. */
export async function textOf(file) {
  const whole = await unzipped(file);
  const text = await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result ?? "");
    reader.readAsText(whole.slice(0, MOST_BYTES));
  });
  return { text, isCut: whole.size > MOST_BYTES };
}

function parsed(text) {
  try {
    return [JSON.parse(text)];
  } catch {
    return [];
  }
}

export function gamesIn(text) {
  const [whole] = parsed(text.trim());
  if (whole === undefined) {
    const lines = text.split("\n").flatMap((line) => parsed(line.trim()));
    const records = lines.filter((it) => it?.replay || it?.history || it?.actions || it?.state);
    if (records.length) return records;
    throw notSaved("A saved game is the JSON file that Save gives.");
  }
  const list = whole?.result?.records ?? whole?.records ?? whole;
  return Array.isArray(list) && list.length ? list : [whole];
}
