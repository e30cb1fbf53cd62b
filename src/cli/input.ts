import type { Range } from '@shared/base/limits'
import { formatCount } from '@shared/base/text'
import { FileError } from '@shared/format/file-error'
import { readLevel, type ReadLevel } from '@shared/level/level-file'
import { InvalidArgumentError } from 'commander'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { readBytes } from '../main/files/disk'
import { clashOf, namesakeOf } from '../main/files/namesakes'
import { EXIT, Failure, tell } from './output'

export async function loadLevel(file: string): Promise<ReadLevel> {
  return readLevel(await readBytes(file), file)
}

export function mustPlay(file: string, blockers: { message: string }[]): void {
  const problems = blockers.map(({ message }) => `\n  ${message}`)
  if (problems.length === 0) return
  throw new Failure(`${file} cannot be played:${problems.join('')}`, EXIT.errors)
}

/** Compares the files themselves, since a link or another spelling may lead to the same one. */
export async function mustSpare(inputs: string[], outputs: string[]): Promise<void> {
  const identityOf = (path: string) =>
    stat(path, { bigint: true }).then(
      ({ dev, ino }) => `${dev} ${ino}`,
      () => path,
    )
  const read = new Set(await Promise.all(inputs.map(identityOf)))
  for (const output of outputs) {
    if (read.has(await identityOf(output)))
      throw new FileError(output, 'The export is made from this file. Choose another name.')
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
