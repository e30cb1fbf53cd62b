import { writeLevel } from '@shared/level/level-file'
import { RULESETS } from '@shared/registry/rulesets'
import { Command } from 'commander'
import { writeAtomically } from '../../main/files/disk'
import { loadLevel } from '../input'
import { tell } from '../output'

export const format = new Command('format')
  .description('write a level in its stable form')
  .argument('<file>', 'a level file')
  .option('--out <file>', 'write to this file instead of standard output')
  .action(async (file: string, options: { out?: string }) => {
    const { level, hasComments } = await loadLevel(file)
    if (hasComments) tell(`${file}: Its comments are left out of the stable form.`)
    if (options.out === undefined) process.stdout.write(writeLevel(RULESETS, level))
    else await writeAtomically(options.out, writeLevel(RULESETS, level))
  })
