/** Six characters that change when the text does: its FNV-1a hash, folded to 24 bits. */
export function revisionOf(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (((hash >>> 24) ^ hash) & 0xffffff).toString(16).toUpperCase().padStart(6, '0')
}
