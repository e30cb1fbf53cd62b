#!/usr/bin/env node
import { FileError } from '@shared/format/file-error'
import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { cast } from './commands/cast'
import { check } from './commands/check'
import { examples } from './commands/examples'
import { exportCommand } from './commands/export'
import { format } from './commands/format'
import { importCommand } from './commands/import'
import { odds } from './commands/odds'
import { open } from './commands/open'
import { playtests } from './commands/playtests'
import { replay } from './commands/replay'
import { simulateCommand } from './commands/simulate'
import { tuneCommand } from './commands/tune'
import { warnOfNamesakes } from './input'
import { EXIT, Failure, tell } from './output'

const program = new Command('s47')
  .description('Open, check, replay, simulate, tune and print Spaceship 47 levels.')
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride()
  .hook('preAction', async (_program, command) => {
    const { out, csv } = command.opts()
    // An export warns for itself, once it knows how many pages there are.
    if (command !== exportCommand && (out ?? csv)) await warnOfNamesakes([out ?? csv])
  })

for (const command of [
  check,
  format,
  odds,
  replay,
  simulateCommand,
  tuneCommand,
  playtests,
  importCommand,
  exportCommand,
  cast,
  open,
  examples,
]) {
  program.addCommand(command.copyInheritedSettings(program))
}

// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  tell(`The output could not be written: ${error.message}`)
  process.exit(EXIT.unusable)
})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.unusable
  } else if (error instanceof Failure || error instanceof FileError) {
    tell(error.message)
    process.exitCode = error instanceof Failure ? error.exitCode : EXIT.unusable
  } else {
    throw error
  }
}
