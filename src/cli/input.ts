import { readLevel, type ReadLevel } from '@shared/level/level-file'
import type { Range } from '@shared/level/limits'
import { blockersOf } from '@shared/rulesets/play-rules'
import type { AnyLevel } from '@shared/rulesets/ruleset'
import { formatCount } from '@shared/text'
import { InvalidArgumentError } from 'commander'
import { readBytes } from '../main/files/disk'
import { EXIT, Failure } from './output'

export async function loadLevel(file: string): Promise<ReadLevel> {
  return readLevel(await readBytes(file), file)
}

export function mustPlay(file: string, level: AnyLevel, party?: string[]): void {
  const problems = blockersOf(level, party).map(({ message }) => `\n  ${message}`)
  if (problems.length === 0) return
  throw new Failure(`${file} cannot be played:${problems.join('')}`, EXIT.errors)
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
