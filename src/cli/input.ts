import { readLevel, type ReadLevel } from '@shared/level/level-file'
import type { Range } from '@shared/level/limits'
import { blockers } from '@shared/rulesets/spaceship47/checks/problems'
import { compileMission, type Mission } from '@shared/rulesets/spaceship47/engine/mission'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { formatCount } from '@shared/text'
import { InvalidArgumentError } from 'commander'
import { readBytes } from '../main/files/disk'
import { EXIT, Failure } from './output'

export async function loadLevel(file: string): Promise<ReadLevel> {
  return readLevel(await readBytes(file), file)
}

export function playableMission(file: string, level: Level, party?: string[]): Mission {
  const problems = blockers(level, party).map(({ message }) => `\n  ${message}`)
  if (problems.length === 0) return compileMission(level, party)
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
