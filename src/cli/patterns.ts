import { existsSync } from 'node:fs'
import { isAbsolute, normalize } from 'node:path'
import { convertPathToPattern, glob } from 'tinyglobby'

/**
 * Expands * and ?, which the shells of Windows leave to the program.
 * As in other shells, a word that matches nothing stands for itself.
 */
export async function filesMatching(word: string): Promise<string[]> {
  if (!/[*?]/.test(word) || existsSync(word)) return [word]
  // Brackets are common in the names of folders, so only those two signs are special.
  const pattern = word.replace(/[^*?]+/g, convertPathToPattern)
  const found = await glob(pattern, {
    absolute: isAbsolute(word),
    caseSensitiveMatch: process.platform !== 'win32',
    expandDirectories: false,
  })
  return found.length > 0 ? found.map(normalize).sort() : [word]
}
