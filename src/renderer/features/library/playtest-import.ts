import { useAnalysable } from '@renderer/features/analyse/analysis-view'
import { usePlaytests } from '@renderer/features/analyse/playtests'
import { useProgress } from '@renderer/features/campaign/progress'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useNotices } from '@renderer/state/notices'
import { useWindow } from '@renderer/state/window'
import { counted, listedBriefly } from '@shared/base/text'
import { FileError } from '@shared/format/file-error'
import type { GameFile } from '@shared/playtests/played-game'
import { commonestLevel, playTheSame } from '@shared/playtests/sorting'
import { defineStore } from 'pinia'

/** Brings several saved games into Analyse, with a level open to set them against. */
export const usePlaytestImport = defineStore('playtest-import', () => {
  const [campaign, files, notices] = [useCampaign(), useFiles(), useNotices()]
  const [progress, rulesets, view] = [useProgress(), useAnalysable(), useWindow()]

  /** The campaign's own level if it has that one, in any version, or else the games' copy. */
  async function openLevelFor(games: GameFile[]): Promise<boolean> {
    const copy = commonestLevel(rulesets, games)
    if (!copy)
      throw new FileError(games[0].file, 'It holds no copy of its level. Open the level first.')
    const levels = campaign.isOpen ? campaign.entries.map(({ level }) => level) : []
    const place = [
      levels.findIndex((level) => level && playTheSame(rulesets, copy, level)),
      levels.findIndex((level) => level?.title === copy.title),
    ].find((it) => it >= 0)
    return place === undefined ? files.start(copy) : progress.openLevel(place, 'edit')
  }

  /** @throws FileError if none can be opened. */
  async function adopt(read: (GameFile | FileError)[]): Promise<void> {
    if (read.length === 0) return
    const games = read.flatMap((it) => (it instanceof FileError ? [] : it))
    if (games.length === 0) {
      const [first, ...rest] = read as FileError[]
      const others = listedBriefly(rest.map(({ file }) => file))
      const text = `${first.message}${others && ` No game could be read from ${others} either.`}`
      return notices.show({ tone: 'failure', text })
    }
    if (view.mode === 'start' && !(await openLevelFor(games))) return
    const playtests = usePlaytests()
    const known = await playtests.add(read)
    const unread = playtests.unread.map(({ file }) => file)
    const remarks = [
      ...(unread.length > 0 ? [`Could not open ${listedBriefly(unread)}.`] : []),
      ...(known > 0 ? [`Left out ${counted(known, 'game')} that you had opened already.`] : []),
    ]
    if (remarks.length > 0) notices.tell(remarks.join(' '))
  }

  return { adopt }
})
