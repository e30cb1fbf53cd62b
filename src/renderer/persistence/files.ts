import type { HomeFile } from '@renderer/host/host'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost, useRulesets } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import type { OpenedFile } from '@shared/host/files'
import { readLevel, writeLevel, type ReadLevel } from '@shared/level/level-file'
import type { AnyLevel } from '@shared/level/ruleset'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { saverOf, type Saver } from './saver'

/** Opening and saving the level. */
export const useFiles = defineStore('files', () => {
  const [doc, rulesets, pending] = [useDocument(), useRulesets(), usePending()]
  const [host, notices, view] = [useHost(), useNotices(), useWindow()]
  const file = shallowRef<HomeFile>()
  const saved = shallowRef(doc.level)
  const title = computed(() => doc.level.title.trim() || `Untitled ${doc.ruleset.words.level}`)
  const isAsking = ref(false)
  const isOpen = () => view.mode !== 'start'

  const saver: Saver<AnyLevel> = saverOf({
    kind: 'level',
    isOpen,
    isShown: isOpen,
    opened: () => doc.opened,
    title: () => title.value,
    content: () => doc.level,
    saved: () => saved.value,
    file: () => file.value,
    setSaved: (level) => void (saved.value = level),
    setFile: (next) => void (file.value = next),
    replace: (label, level) => doc.edit(label, () => level),
    read(bytes, name) {
      const { level, hasComments } = readLevel(rulesets, bytes, name)
      return { content: level, hasComments }
    },
    write: (level) => writeLevel(rulesets, level),
    saveAs: () => saver.saveAs(),
    recover: start,
  })
  const isUnsaved = computed(saver.isUnsaved)

  /** Offers to save first. False if the designer would rather stay. */
  async function mayDrop(): Promise<boolean> {
    pending.settle()
    if (isAsking.value) return false
    isAsking.value = true
    try {
      for (const work of pending.dependentWork) if (!(await work.mayDrop())) return false
      return await saver.mayDrop()
    } finally {
      isAsking.value = false
    }
  }

  /** Without a file the level is a copy, and saving it asks where. */
  async function start(level: AnyLevel, from?: HomeFile): Promise<boolean> {
    if (!(await mayDrop())) return false
    show(level, from)
    return true
  }

  function show(level: AnyLevel, from?: HomeFile): void {
    doc.load(level)
    saved.value = level
    file.value = from
    view.mode = 'edit'
    notices.dismiss(notices.failure)
  }

  async function adopt({ handle, name, bytes }: OpenedFile, { level, hasComments }: ReadLevel) {
    const before = saved.value
    if (!(await mayDrop())) return
    // Just saved over the very file that was read, so the level in hand is the newer.
    const isStale = host.hasFolders && handle === file.value?.handle && saved.value !== before
    if (isStale) show(saved.value, file.value)
    else show(level, { handle, name, bytes, hasComments })
    await host.addRecent(handle)
  }

  async function close(): Promise<void> {
    if (await mayDrop()) view.mode = 'start'
  }

  // Every way of closing the level has asked by now.
  watch(isOpen, (is) => is || pending.dependentWork.forEach((work) => work.drop()), {
    flush: 'sync',
  })

  const { save, saveAs } = saver
  return { saver, file, title, isAsking, isUnsaved, mayDrop, start, adopt, close, save, saveAs }
})
