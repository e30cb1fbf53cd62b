import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { useProgress } from '@renderer/features/campaign/progress'
import { usePlay } from '@renderer/features/play/play'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { capitalised, quoted } from '@shared/base/text'
import { FileError } from '@shared/format/file-error'
import type { OpenedFile } from '@shared/host/files'
import type { AnySavedGame } from '@shared/level/ruleset'
import {
  levelDiffers,
  logOf,
  readGame,
  rulesetClash,
  unknownKeysInGame,
} from '@shared/play/game-file'
import { defineStore } from 'pinia'

/** Opens a saved game, on the right level. */
export const useGameFiles = defineStore('game-files', () => {
  const [doc, files, notices] = [useDocument(), useFiles(), useNotices()]
  const rulesets = useRulesets()
  const host = useHost()
  const [campaign, campaignFiles] = [useCampaign(), useCampaignFiles()]
  const [play, progress, view] = [usePlay(), useProgress(), useWindow()]

  /** Has the right level open, or returns false. */
  async function openLevelFor(saved: AnySavedGame, name: string): Promise<boolean> {
    await campaignFiles.reopen(progress.originOf(saved)?.key)
    const place = progress.placeOf(saved)
    const listed =
      place !== undefined && place !== progress.current && campaign.entries[place].level
    const target = listed || doc.level
    const openTarget = async () => !listed || progress.openLevel(place, 'play')
    if (view.mode === 'start' && !listed) {
      if (!saved.level)
        throw new FileError(name, 'This game holds no copy of its level. Open the level first.')
      return files.start(saved.level)
    }
    const { level } = rulesets[target.ruleset].words
    const clash = rulesetClash(rulesets, saved, target, `the open ${level}`)
    if (clash) {
      if (!saved.level) throw new FileError(name, `${clash} Open its own level first.`)
      const answer = await host.ask({
        message: clash,
        detail: `${name} holds its own copy of ${quoted(saved.level.title)}.`,
        buttons: ['Open Its Own Copy', 'Cancel'],
      })
      return answer === 0 && files.start(saved.level)
    }
    if (!levelDiffers(rulesets, saved, target)) return openTarget()
    const which = listed ? 'campaign’s' : 'open'
    const answer = await host.ask({
      message: `${name} was not played on the ${level} as it is now.`,
      detail: `It holds its own copy of ${quoted(saved.level!.title)}. On the ${which} ${level}, it replays as far as it is legal.`,
      buttons: [
        'Open Its Own Copy',
        `Use the ${capitalised(which)} ${capitalised(level)}`,
        'Cancel',
      ],
    })
    return answer === 0 ? files.start(saved.level!) : answer === 1 && openTarget()
  }

  /** On some other level, it is no longer a game of its campaign. */
  function isOnItsLevel(saved: AnySavedGame): boolean {
    const isAtItsPlace =
      progress.current !== undefined && progress.current === progress.placeOf(saved)
    return isAtItsPlace || (!!saved.level && !levelDiffers(rulesets, saved, doc.level))
  }

  /** @throws FileError */
  async function adopt(file: OpenedFile): Promise<void> {
    const [saved, { lastFile }] = [readGame(rulesets, file.bytes, file.name), play]
    if (!(await openLevelFor(saved, file.name))) return
    if (!(await play.resume(isOnItsLevel(saved) ? saved : { ...saved, campaign: undefined })))
      return
    // The last game has just been saved over the very file that was read.
    if (host.hasFolders && play.lastFile !== lastFile && play.lastFile?.handle === file.handle)
      return adopt(await host.read(file.handle))
    const [unknown] = unknownKeysInGame(rulesets, saved)
    const borrowed = `${file.name} holds no copy of its ${doc.ruleset.words.level}, so it is replayed on ${quoted(files.title)}.`
    const remarks = [
      ...(saved.level ? [] : [borrowed]),
      ...(unknown ? [`${file.name}: ${unknown.message}`] : []),
    ]
    if (remarks.length > 0) notices.tell(remarks.join(' '))
  }

  async function open(): Promise<void> {
    const file = await host.open('game')
    if (file) await adopt(file)
  }

  async function copyLog(): Promise<void> {
    const { saved, timeline } = play
    await host.copyText(
      `${doc.level.title}, seed ${saved!.seed}\n${logOf(doc.ruleset.play, saved!, timeline!)}`,
    )
    notices.tell('The log is on the clipboard.')
  }

  return { adopt, open, copyLog }
})
