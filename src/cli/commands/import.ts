import { IMPORT_LIMITS } from '@shared/base/limits'
import { formatCount } from '@shared/base/text'
import {
  describeImport,
  levelOnMap,
  readUniversalVtt,
  SQUARE_RANGE,
  USUAL_SQUARE,
} from '@shared/import/universal-vtt'
import { writeLevel } from '@shared/level/level-file'
import { RULESETS } from '@shared/registry/rulesets'
import { Command, InvalidArgumentError } from 'commander'
import { basename } from 'node:path'
import { readBytes, writeAtomically } from '../../main/files/disk'
import { mustSpare } from '../input'
import { print, tell } from '../output'

function millimetres(text: string): number {
  const [size, { min, max }] = [Number(text), SQUARE_RANGE]
  if (size >= min && size <= max) return size
  throw new InvalidArgumentError(
    `It must be a number of millimetres from ${min} to ${formatCount(max)}, such as ${USUAL_SQUARE}.`,
  )
}

export const importCommand = new Command('import')
  .description('make a level from a Universal VTT map, with its picture and walls')
  .argument('<file>', 'a .dd2vtt, .df2vtt or .uvtt file')
  .requiredOption('--out <file>', 'the level file to write')
  .option('--square <mm>', 'the size of a grid square on the table', millimetres, USUAL_SQUARE)
  .action(async (file: string, { out, square }: { out: string; square: number }) => {
    await mustSpare([file], [out], 'level')
    const bytes = await readBytes(file, IMPORT_LIMITS)
    const { map, warnings } = await readUniversalVtt(bytes, file, square)
    const level = levelOnMap(Object.values(RULESETS)[0].newLevel(), map, basename(file))
    await writeAtomically(out, writeLevel(RULESETS, level))
    for (const warning of warnings) tell(`Warning: ${warning}`)
    print(`Wrote a level with ${describeImport(map)} to ${out}.\n`)
  })
