import { counted } from '@shared/base/text'
import { Command } from 'commander'
import { lstat, mkdir, readdir, readFile, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { codeOf, explained, writeAtomically } from '../../main/files/disk'
import { clashOf, namesakeOf } from '../../main/files/namesakes'
import { PACKAGE_FOLDER } from '../launch'
import { EXIT, Failure, print, tell } from '../output'

const BUNDLED = join(PACKAGE_FOLDER, 'scenarios')

export const examples = new Command('examples')
  .description('copy out the bundled levels, with their campaigns and saved games')
  .argument('<folder>', 'where to put them; nothing in it is replaced')
  .action(async (folder: string) => {
    const counts = { copied: 0, same: 0, different: 0 }
    for (const name of (await readdir(BUNDLED, { recursive: true })).sort()) {
      const [from, to] = [join(BUNDLED, name), join(folder, name)]
      if (!(await stat(from)).isFile()) continue
      const clash = await clashOnWay(folder, name)
      if (clash) {
        tell(`${to}: It was not copied. ${clash}`)
        continue
      }
      const outcome = await copy(await readFile(from), to)
      counts[outcome]++
      if (outcome === 'different') {
        tell(
          `${to}: It differs from the example, so it was kept. Move it away to get a fresh copy.`,
        )
      }
    }
    const { copied, same } = counts
    const already = same > 0 ? ` It already had ${same}.` : ''
    print(`Copied ${counted(copied, 'example file')} to ${folder}.${already}\n`)
  })

/** The clash that the file, or a folder that holds it, would bring. */
async function clashOnWay(folder: string, name: string): Promise<string | undefined> {
  if (name === '.') return undefined
  const namesake = await namesakeOf(join(folder, name))
  return namesake ? clashOf(basename(name), namesake) : clashOnWay(folder, dirname(name))
}

async function copy(bytes: Buffer, to: string): Promise<'copied' | 'same' | 'different'> {
  await makeFolder(dirname(to))
  // lstat, so that a link to nowhere is kept too.
  if (await lstat(to).catch(() => false)) return (await holds(to, bytes)) ? 'same' : 'different'
  await writeAtomically(to, bytes)
  return 'copied'
}

async function holds(path: string, bytes: Buffer): Promise<boolean> {
  try {
    return (await stat(path)).size === bytes.length && bytes.equals(await readFile(path))
  } catch {
    return false
  }
}

async function makeFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true })
  } catch (error) {
    if (codeOf(error) === 'EEXIST') {
      throw new Failure(`${folder}: This is a file, not a folder.`, EXIT.unusable)
    }
    throw explained(error, folder, 'The folder cannot be made.')
  }
}
