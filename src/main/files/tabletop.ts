import { folderBeside, withAddresses, type Tabletop } from '@shared/host/tabletop'
import { mkdir, rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { codeOf, explained, NO_FOLDER } from './disk'
import { writeTogether } from './numbered'

/**
 * Writes the save and its files, or none of them, and returns their folder. Files from an earlier
 * export stay, since a game saved from it still needs them.
 * @throws FileError
 */
export async function writeTabletop(
  path: string,
  tabletop: Tabletop,
  address?: string,
): Promise<string> {
  const folder = folderBeside(path)
  const save = withAddresses(tabletop, address ?? pathToFileURL(folder).href)
  const isNew = await mkdir(folder).then(
    () => true,
    (error) => {
      if (codeOf(error) === 'EEXIST') return false
      throw explained(error, path, NO_FOLDER)
    },
  )
  const { files } = tabletop
  try {
    const paths = [...files.map(({ name }) => join(folder, name)), path]
    await writeTogether(paths, [...files.map(({ bytes }) => bytes), save])
  } catch (error) {
    if (isNew) await rmdir(folder).catch(() => undefined)
    throw error
  }
  return folder
}
