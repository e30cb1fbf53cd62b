import { isLevelPath } from '@shared/campaign/campaign-file'
import { FileError } from '@shared/format/file-error'
import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { explained, NO_FILE } from './disk'
import { writeFree } from './free-name'
import { namesakeOf } from './namesakes'

const OUTSIDE = 'It lies outside the campaign’s folder.'

async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    // A campaign that works on Windows or macOS may list a level in other capitals.
    const near = await namesakeOf(path)
    const hint = near ? ` There is ${near}, but this disk tells the two spellings apart.` : ''
    throw explained(error, path, NO_FILE + hint)
  }
}

/** The path that a campaign would list a file by, or none if it really lies elsewhere. */
export async function pathInCampaign(campaign: string, file: string): Promise<string | undefined> {
  const path = relative(await followLinks(dirname(campaign)), await followLinks(file))
  const listed = path.split(sep).join('/')
  return !isAbsolute(path) && isLevelPath(listed) ? listed : undefined
}

/** Where a listed level really is. @throws FileError unless it is a file within the folder. */
export async function locateLevel(campaign: string, path: string): Promise<string> {
  if (!isLevelPath(path)) throw new FileError(path, OUTSIDE)
  const file = join(dirname(campaign), path)
  const real = await followLinks(file)
  if ((await pathInCampaign(campaign, real)) === undefined) throw new FileError(file, OUTSIDE)
  // Reading a pipe could wait for ever.
  if (!(await stat(real)).isFile()) throw new FileError(file, 'This is not an ordinary file.')
  return real
}

/** Writes a level beside the campaign, under a name that nothing there has, and returns that. */
export async function copyBeside(campaign: string, name: string, bytes: Uint8Array) {
  const title = name.replace(/(\.s47)?\.json$/i, '')
  return basename(await writeFree(dirname(campaign), { kind: 'level', title }, () => bytes))
}
