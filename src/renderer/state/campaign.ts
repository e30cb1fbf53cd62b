import type { HomeFile } from '@renderer/host/host'
import { groupBy } from '@shared/base/lists'
import { newCampaign, type Campaign } from '@shared/campaign/campaign-file'
import { FileError, unlessFileError } from '@shared/format/file-error'
import { readLevel, type ReadLevel } from '@shared/level/level-file'
import { levelWordOf, type AnyLevel } from '@shared/level/ruleset'
import { useManualRefHistory } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef } from 'vue'
import { useHost, useRulesets } from './provided'

/** Where a campaign came from. A new one has none of these. */
export interface Origin {
  file?: HomeFile
  /** The levels of a campaign that comes with the app, by path. */
  bundled?: ReadonlyMap<string, AnyLevel>
  /** What its progress is remembered by. */
  key?: string
}

export interface ListedLevel extends ReadLevel {
  file?: HomeFile
}

export interface Entry extends Partial<ListedLevel> {
  path: string
  title: string
  /** Why the level cannot be read. */
  failure?: string
}

/** The open campaign as an immutable value, with undo, and its levels as they were last read. */
export const useCampaign = defineStore('campaign', () => {
  const isOpen = ref(false)
  const content = shallowRef(newCampaign())
  const saved = shallowRef(content.value)
  const origin = shallowRef<Origin>({})
  const { commit, clear, undo, redo, canUndo, canRedo } = useManualRefHistory(content)
  const found = shallowReactive(new Map<string, Partial<Entry>>())

  const entries = computed(() =>
    content.value.levels.map((path): Entry => {
      const reading = found.get(path)
      return { ...reading, path, title: reading?.level?.title.trim() || path }
    }),
  )

  function load(campaign: Campaign, from: Origin): void {
    content.value = saved.value = campaign
    origin.value = from
    commit()
    clear()
    found.clear()
    isOpen.value = true
  }

  /** Reads a level afresh. @throws FileError */
  async function read(path: string): Promise<ListedLevel> {
    const from = origin.value
    const note = (reading: Partial<Entry>) => origin.value === from && found.set(path, reading)
    try {
      const reading = await readFrom(from, path)
      note(reading)
      return reading
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      const { reason, line } = error
      note({ failure: line === undefined ? reason : `Line ${line}: ${reason}` })
      throw new FileError(path, reason, line)
    }
  }

  async function refresh(paths = content.value.levels): Promise<void> {
    for (const path of paths) await read(path).catch(unlessFileError)
  }

  function edit(next: Campaign): void {
    if (next === content.value) return
    content.value = next
    commit()
  }

  return {
    isOpen,
    content,
    saved,
    origin,
    entries,
    /** A file that is listed twice is here once. */
    distinct: computed(() =>
      [...groupBy(entries.value, ({ file, path }) => file?.handle ?? path).values()].map(
        ([it]) => it,
      ),
    ),
    title: computed(() => content.value.title.trim() || 'Untitled campaign'),
    levelWord: computed(() =>
      levelWordOf(
        useRulesets(),
        entries.value.flatMap(({ level }) => level ?? []),
      ),
    ),
    isUnsaved: computed(() => isOpen.value && content.value !== saved.value),
    canUndo,
    canRedo,
    load,
    read,
    refresh,
    edit,
    undo,
    redo,
  }
})

async function readFrom({ file, bundled }: Origin, path: string): Promise<ListedLevel> {
  const level = bundled?.get(path)
  if (level) return { level, hasComments: false }
  if (!file) throw new FileError(path, 'There is no such file.')
  const { bytes, handle, name } = await useHost().readListed(file.handle, path)
  return { ...readLevel(useRulesets(), bytes, path), file: { handle, name, bytes, isListed: true } }
}
