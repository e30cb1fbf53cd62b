import { unique } from '@shared/base/lists'
import { counted } from '@shared/base/text'
import { campaignSchema, readLevelOrCampaign, type Campaign } from '@shared/campaign/campaign-file'
import { unlessFileError } from '@shared/format/file-error'
import type { Problem } from '@shared/format/problem'
import { unknownKeys } from '@shared/format/unknown-keys'
import { readLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'
import { RULESETS } from '@shared/registry/rulesets'
import { Command } from 'commander'
import { dirname, join } from 'node:path'
import { locateLevel } from '../../main/files/campaign-folder'
import { readBytes } from '../../main/files/disk'
import { clashOf, namesakesAmong } from '../../main/files/namesakes'
import { filesMatching } from '../input'
import { EXIT, print, printJson, tell } from '../output'

interface Report {
  file: string
  problems: Pick<Problem, 'severity' | 'code' | 'message'>[]
}

export const check = new Command('check')
  .description('list the problems in levels, or in all the levels of a campaign')
  .argument('<files...>', 'level or campaign files, or patterns such as *.json')
  .option('--json', 'print the problems as JSON')
  .action(async (files: string[], options: { json?: boolean }) => {
    const reports: Report[] = []
    let exitCode: number = EXIT.done

    function report(file: string, found: Report['problems']): void {
      const problems = found.map(({ severity, code, message }) => ({ severity, code, message }))
      reports.push({ file, problems })
      if (!options.json) print(reportText({ file, problems }))
      if (problems.some(isError)) exitCode = Math.max(exitCode, EXIT.errors)
    }

    function reportUnreadable(file: string, error: unknown): void {
      const { message } = unlessFileError(error)
      tell(message)
      reports.push({ file, problems: [{ severity: 'error', code: 'unreadable', message }] })
      exitCode = EXIT.unusable
    }

    async function checkCampaign(file: string, campaign: Campaign): Promise<void> {
      const own = [...unknownKeys(campaignSchema, campaign), ...clashIn(campaign)]
      report(file, campaign.levels.length > 0 ? own : [...own, NO_LEVELS])
      for (const path of unique(campaign.levels)) {
        const name = join(dirname(file), path)
        try {
          const bytes = await readBytes(await locateLevel(file, path))
          report(name, findProblems(readLevel(RULESETS, bytes, name).level))
        } catch (error) {
          reportUnreadable(name, error)
        }
      }
    }

    for (const file of (await Promise.all(files.map(filesMatching))).flat()) {
      try {
        const read = readLevelOrCampaign(RULESETS, await readBytes(file), file)
        if ('level' in read) report(file, findProblems(read.level))
        else await checkCampaign(file, read.campaign)
      } catch (error) {
        reportUnreadable(file, error)
      }
    }
    if (options.json) printJson(reports)
    process.exitCode = exitCode
  })

const findProblems = (level: AnyLevel) => RULESETS[level.ruleset].checks.reviewLevel(level).problems

const NO_LEVELS = {
  severity: 'warning',
  code: 'no-levels',
  message: 'The campaign has no levels.',
} as const

function clashIn({ levels }: Campaign): Report['problems'] {
  const namesakes = namesakesAmong(levels)
  if (!namesakes) return []
  return [{ severity: 'warning', code: 'file-names-clash', message: clashOf(...namesakes) }]
}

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
