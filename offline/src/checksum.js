/** FNV-1a. It finds accidents, and unlike crypto.subtle it exists on every origin. */
export function checksum(bytes) {
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum >>> 0;
}
