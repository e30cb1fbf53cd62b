import type { Range } from '@shared/base/limits'
import { formatCount } from '@shared/base/text'
import { readLevelOrCampaign } from '@shared/campaign/campaign-file'
import { FileError } from '@shared/format/file-error'
import { readLevel, type ReadLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'
import { RULESETS } from '@shared/registry/rulesets'
import { InvalidArgumentError } from 'commander'
import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, normalize } from 'node:path'
import { convertPathToPattern, glob } from 'tinyglobby'
import { locateLevel } from '../main/files/campaign-folder'
import { readBytes } from '../main/files/disk'
import { clashOf, namesakeOf } from '../main/files/namesakes'
import { EXIT, Failure, tell } from './output'

export async function loadLevel(file: string): Promise<ReadLevel> {
  return readLevel(RULESETS, await readBytes(file), file)
}

export function mustPlay(file: string, blockers: { message: string }[]): void {
  const problems = blockers.map(({ message }) => `\n  ${message}`)
  if (problems.length === 0) return
  throw new Failure(`${file} cannot be played:${problems.join('')}`, EXIT.errors)
}

/** Compares the files themselves, since a link or another spelling may lead to the same one. */
export async function mustSpare(
  inputs: string[],
  outputs: string[],
  what = 'export',
): Promise<void> {
  const identityOf = (path: string) =>
    stat(path, { bigint: true }).then(
      ({ dev, ino }) => `${dev} ${ino}`,
      () => path,
    )
  const read = new Set(await Promise.all(inputs.map(identityOf)))
  for (const output of outputs) {
    if (read.has(await identityOf(output)))
      throw new FileError(output, `The ${what} is made from this file. Choose another name.`)
  }
}

/** A script must get the very name that it asks for, so this is only a warning. */
export async function warnOfNamesakes(outputs: string[]): Promise<void> {
  for (const output of outputs) {
    const namesake = await namesakeOf(output)
    if (namesake) return tell(`Warning: ${clashOf(basename(output), namesake)}`)
  }
}

/** A parser for an argument that must be a whole number in that range. */
export function wholeNumber({ min, max }: Range): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(
      `It must be a whole number from ${formatCount(min)} to ${formatCount(max)}.`,
    )
  }
}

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

/** A level, or a campaign with all its levels. */
export interface Source {
  isCampaign: boolean
  title: string
  author?: string
  briefing?: string
  levels: AnyLevel[]
  /** All that were read. */
  files: string[]
}

/** The level in that file, or the campaign with each level that it lists. `real` is where a level was found. */
export async function loadLevels(file: string) {
  const bytes = await readBytes(file)
  const read = readLevelOrCampaign(RULESETS, bytes, file)
  if ('level' in read) return { levels: [{ ...read, path: file, real: file, bytes }] }
  const levels = []
  for (const path of read.campaign.levels) {
    const real = await locateLevel(file, path)
    const bytes = await readBytes(real)
    levels.push({ ...readLevel(RULESETS, bytes, join(dirname(file), path)), path, real, bytes })
  }
  return { campaign: read.campaign, levels }
}

export async function loadSource(file: string): Promise<Source> {
  const { campaign, levels: read } = await loadLevels(file)
  const levels = read.map(({ level }) => level)
  if (!campaign) return { isCampaign: false, title: levels[0].title, levels, files: [file] }
  const { title, author, briefing } = campaign
  const files = [file, ...read.map(({ real }) => real)]
  return { isCampaign: true, title, author, briefing, levels, files }
}
