import { useRewrites } from '@renderer/features/campaign/rewrites'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign, type Entry } from '@renderer/state/campaign'
import { useDocument } from '@renderer/state/document'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { encoded } from '@shared/base/text'
import { SPACESHIP_47_CAST as CAST } from '@shared/games/spaceship47/edits/cast/file'
import { castChanges, type CastChange } from '@shared/games/spaceship47/edits/cast/table'
import { RULESET, type Level } from '@shared/games/spaceship47/model/schema'
import type { AnyLevel } from '@shared/level/ruleset'
import { useManualRefHistory } from '@vueuse/core'
import { computed, shallowRef } from 'vue'

export type Changed = Entry & { changes?: CastChange[]; after?: AnyLevel }

/** The open level, or else the campaign's, as the table has changed them so far. */
export function castDraft() {
  const [campaign, doc, files, host] = [useCampaign(), useDocument(), useFiles(), useHost()]
  const isCampaign = useWindow().mode === 'start'
  const title = isCampaign ? campaign.title : files.title
  const entries: Entry[] = isCampaign
    ? campaign.distinct
    : [{ title, path: files.file?.name ?? title, level: doc.level }]
  const originals = entries.filter(
    (it): it is Entry & { level: Level } => it.level?.ruleset === RULESET,
  )

  const levels = shallowRef(originals.map(({ level }) => level))
  const { commit, undo, redo, canUndo, canRedo } = useManualRefHistory(levels)
  const sources = computed(() => levels.value.map((level, at) => ({ ...originals[at], level })))
  const reviewed = computed(() =>
    originals.map((entry, at) => {
      const changes = castChanges(entry.level, levels.value[at])
      return { ...entry, changes, after: changes.length > 0 ? levels.value[at] : undefined }
    }),
  )

  /** Says whether that changes anything. */
  function take(next: Level[]): boolean {
    if (next.every((level, at) => level === levels.value[at])) return false
    levels.value = next
    commit()
    return true
  }

  async function load() {
    const file = await host.open('csv')
    return file && CAST.fromCsv(sources.value, file.bytes, file.name)
  }

  const save = () => host.saveAs('csv', `${title} cast`, encoded(CAST.toCsv(sources.value)))

  async function apply(changing: (Changed & { after: AnyLevel })[]): Promise<void> {
    if (isCampaign) return useRewrites().apply(changing)
    doc.edit('Change the cast', () => changing[0].after)
    const rest =
      campaign.isOpen && campaign.origin.file ? ' Apply to other levels carries it on.' : ''
    doc.offerUndo(`Changed the cast of this level.${rest}`)
  }

  const isExample = isCampaign && campaign.origin.bundled
  return {
    title,
    obstacle: isExample ? 'This is an example. Save a copy of it to change it.' : undefined,
    unreadable: entries.filter(({ failure }) => failure),
    ...{ levels, sources, reviewed, take, load, save, apply },
    ...{ undo, redo, canUndo, canRedo },
  }
}
