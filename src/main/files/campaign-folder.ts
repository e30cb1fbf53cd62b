import { fileNameFor } from '@shared/host'
import { isLevelPath } from '@shared/level/campaign-file'
import { FileError } from '@shared/level/file-error'
import { lstat, realpath, stat } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { explained, writeWhole } from './disk'

const NO_FILE = 'There is no such file.'
const OUTSIDE = 'It lies outside the campaign’s folder.'

async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    throw explained(error, path, NO_FILE)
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
  const stem = fileNameFor(name.replace(/(\.s47)?\.json$/i, ''), 'level').replace('.s47.json', '')
  for (let number = 1; ; number++) {
    const free = `${stem}${number > 1 ? ` ${number}` : ''}.s47.json`
    const path = join(dirname(campaign), free)
    if (await lstat(path).catch(() => undefined)) continue
    await writeWhole(path, bytes)
    return free
  }
}
