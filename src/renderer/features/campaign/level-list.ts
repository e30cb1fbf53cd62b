import { useCampaign } from '@renderer/state/campaign'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { LIMITS } from '@shared/base/limits'
import { quoted } from '@shared/base/text'
import { nameInPath } from '@shared/campaign/campaign-file'
import { EditError, reorder } from '@shared/format/edits'
import { fileNameFor, type OpenedFile } from '@shared/host/files'
import { readLevel } from '@shared/level/level-file'
import { useCampaignFiles } from './campaign-files'
import { useProgress } from './progress'

/** Changes to the campaign's list of levels. None of them deletes or replaces a level's file. */
export function levelList() {
  const [campaign, campaignFiles, host] = [useCampaign(), useCampaignFiles(), useHost()]
  const [notices, progress] = [useNotices(), useProgress()]
  const list = (levels: string[]) => campaign.edit({ ...campaign.content, levels })

  /** Levels are found from the campaign's folder, so it must have one first. */
  async function hasHome(): Promise<boolean> {
    if (campaign.origin.file) return true
    if (!host.hasFolders) {
      // Saving here would only download an empty campaign.
      const name = fileNameFor(campaign.title, 'campaign')
      campaign.origin = { file: { handle: name, name }, key: campaign.content.id ?? name }
      return true
    }
    const answer = await host.ask({
      message: 'Save the campaign first.',
      detail: 'Its levels are kept in the same folder, so choose the one that holds them.',
      buttons: ['Save…', 'Cancel'],
    })
    return answer === 0 && campaignFiles.saveAs()
  }

  async function pathFor({ bytes, handle, name }: OpenedFile): Promise<string | undefined> {
    readLevel(useRulesets(), bytes, name)
    const home = campaign.origin.file!.handle
    const path = await host.pathIn(home, handle)
    if (path !== undefined) return path
    const answer = await host.ask({
      message: `${name} is outside the campaign’s folder.`,
      detail: 'The campaign can use a copy in its own folder. The original stays as it is.',
      buttons: ['Copy It In', 'Cancel'],
    })
    return answer === 0 ? host.copyInto(home, name, bytes) : undefined
  }

  async function add(): Promise<void> {
    if (!(await hasHome())) return
    for (const file of await host.openLevels()) {
      if (campaign.content.levels.length >= LIMITS.campaignLevels)
        throw new EditError(`A campaign can hold at most ${LIMITS.campaignLevels} levels.`)
      const path = await pathFor(file)
      if (path === undefined) continue
      await campaign.read(path)
      const { levels } = campaign.content
      if (levels.includes(path)) notices.tell(`${file.name} is in the campaign already.`)
      else list([...levels, path])
    }
  }

  async function find(index: number): Promise<void> {
    const old = campaign.content.levels[index]
    const file = await host.open('level')
    const path = file && (await pathFor(file))
    if (path === undefined) return
    // A browser cannot see the subfolder, which is no reason to drop it from the path.
    const isSame = path === old || (!host.hasFolders && path === nameInPath(old))
    await campaign.read(isSame ? old : path)
    if (isSame) return
    const wasWon = progress.standings[index] === 'won'
    list(campaign.content.levels.with(index, path))
    if (wasWon) progress.recordWin(index)
  }

  /** For a browser, which matches the chosen files to the list by name. */
  async function supply(): Promise<void> {
    await host.openLevels()
    await campaign.refresh()
  }

  function remove(index: number): void {
    const { title } = campaign.entries[index]
    list(campaign.content.levels.toSpliced(index, 1))
    notices.tell(`Removed ${quoted(title)} from the campaign. Its file is not deleted.`)
  }

  const move = (from: number, to: number) =>
    campaign.edit(reorder(campaign.content, ['levels'], from, to))

  return { add, find, supply, remove, move }
}
