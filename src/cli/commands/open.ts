import { readLevelOrCampaign } from '@shared/campaign/campaign-file'
import { kindToOpen, limitsFor } from '@shared/host/files'
import { readUniversalVtt } from '@shared/import/universal-vtt'
import { readGame } from '@shared/play/game-file'
import { RULESETS } from '@shared/registry/rulesets'
import { Command } from 'commander'
import { readBytes } from '../../main/files/disk'
import { launch } from '../launch'

export const open = new Command('open')
  .description('start the editor')
  .argument('[file]', 'a level, campaign, saved game or Universal VTT map to open')
  .option('--web', 'use your browser instead of a window of its own')
  .action(async (file: string | undefined, options: { web?: boolean }) => {
    if (file !== undefined) await mustOpen(file)
    process.exitCode = await launch({ file, inBrowser: options.web })
  })

/** @throws FileError here, where a script can see it, for what the app would refuse. */
async function mustOpen(file: string): Promise<void> {
  const bytes = await readBytes(file, limitsFor(file))
  const kind = kindToOpen(bytes, file)
  if (kind === 'Universal VTT map') await readUniversalVtt(bytes, file)
  else (kind === 'saved game' ? readGame : readLevelOrCampaign)(RULESETS, bytes, file)
}
