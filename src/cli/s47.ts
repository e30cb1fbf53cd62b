#!/usr/bin/env node
import { FileError } from '@shared/level/file-error'
import { Command, CommanderError } from 'commander'
import { version } from '../../package.json'
import { check } from './check'
import { examples } from './examples'
import { exportCommand } from './export'
import { format } from './format'
import { warnOfNamesakes } from './input'
import { odds } from './odds'
import { open } from './open'
import { EXIT, Failure, tell } from './output'
import { replay } from './replay'
import { simulateCommand } from './simulate'
import { tuneCommand } from './tune'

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
  exportCommand,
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
