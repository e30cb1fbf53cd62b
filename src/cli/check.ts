import { FileError } from '@shared/level/file-error'
import type { Problem } from '@shared/level/problem'
import { findProblems } from '@shared/rulesets/spaceship47/checks/problems'
import { counted } from '@shared/text'
import { Command } from 'commander'
import { loadLevel } from './input'
import { EXIT, print, printJson, tell } from './output'

interface Report {
  file: string
  problems: Pick<Problem, 'severity' | 'code' | 'message'>[]
}

export const check = new Command('check')
  .description('list the problems in levels')
  .argument('<files...>', 'level files')
  .option('--json', 'print the problems as JSON')
  .action(async (files: string[], options: { json?: boolean }) => {
    const reports: Report[] = []
    let exitCode: number = EXIT.done
    for (const file of files) {
      try {
        const found = findProblems((await loadLevel(file)).level)
        const problems = found.map(({ severity, code, message }) => ({ severity, code, message }))
        reports.push({ file, problems })
        if (!options.json) print(reportText({ file, problems }))
        if (problems.some(isError)) exitCode = Math.max(exitCode, EXIT.errors)
      } catch (error) {
        if (!(error instanceof FileError)) throw error
        const { message } = error
        tell(message)
        reports.push({ file, problems: [{ severity: 'error', code: 'unreadable', message }] })
        exitCode = EXIT.unusable
      }
    }
    if (options.json) printJson(reports)
    process.exitCode = exitCode
  })

const isError = ({ severity }: Report['problems'][number]) => severity === 'error'

function reportText({ file, problems }: Report): string {
  if (problems.length === 0) return `${file}: no problems\n`
  const errors = problems.filter(isError).length
  const counts = `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`
  const lines = problems.map(
    ({ severity, message, code }) => `  ${severity}: ${message} [${code}]\n`,
  )
  return `${file}: ${counts}\n${lines.join('')}`
}
