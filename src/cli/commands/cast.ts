import { counted, encoded } from '@shared/base/text'
import { withCast } from '@shared/campaign/cast'
import { writeAll } from '@shared/campaign/write-each'
import { EditError } from '@shared/format/edits'
import { FileError } from '@shared/format/file-error'
import { writeLevel } from '@shared/level/level-file'
import { RULESETS } from '@shared/registry/rulesets'
import { Command, Option } from 'commander'
import { readBytes, writeAtomically } from '../../main/files/disk'
import { loadLevels, mustSpare } from '../input'
import { print, tell } from '../output'

export const cast = new Command('cast')
  .description('write, or apply, the table of Heroes, weapons and enemy types')
  .argument('<file>', 'a level or a campaign')
  .option('--out <file>', 'write the table to this CSV file instead of standard output')
  .addOption(new Option('--from <file>', 'change the levels to match this CSV').conflicts('out'))
  .option('--dry-run', 'with --from: list the changes, but make none')
  .action(async (file: string, options: { out?: string; from?: string; dryRun?: boolean }) => {
    const all = await levelsIn(file)
    const { game, levels } = castIn(file, all)
    const table = game.cast!
    if (options.from === undefined) {
      if (options.out === undefined) return void process.stdout.write(table.toCsv(levels))
      await mustSpare([file, ...all.map(({ real }) => real)], [options.out])
      return writeAtomically(options.out, table.toCsv(levels))
    }

    const result = table.fromCsv(levels, await readBytes(options.from), options.from)
    for (const note of result.notes) tell(`${options.from}: ${note}`)
    const rewrites = levels.flatMap(({ level, path, real, bytes, hasComments }, at) => {
      const changes = table.changes(level, result.levels[at])
      if (changes.length === 0) return []
      const after = encoded(writeLevel(RULESETS, result.levels[at]))
      print(`${path}\n${changes.map(({ text }) => `  ${text}\n`).join('')}`)
      if (hasComments) tell(`${path}: Saving removes its comments.`)
      return { path, real, before: bytes, after }
    })
    if (rewrites.length === 0) return print('Nothing changes.\n')
    if (!options.dryRun) await writeAll(rewrites, ({ real }, bytes) => writeAtomically(real, bytes))
    print(`${options.dryRun ? 'Would change' : 'Changed'} ${counted(rewrites.length, 'level')}.\n`)
  })

/** Each file once, with the bytes that are put back if another cannot be written. */
async function levelsIn(file: string) {
  const { levels } = await loadLevels(file)
  return levels.filter(({ real }, at, all) => all.findIndex((it) => it.real === real) === at)
}

function castIn(file: string, levels: Awaited<ReturnType<typeof levelsIn>>) {
  try {
    return withCast(RULESETS, levels)
  } catch (error) {
    throw error instanceof EditError ? new FileError(file, error.message) : error
  }
}
