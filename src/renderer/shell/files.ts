import type { ChosenFile } from '@shared/host'
import { FileError } from '@shared/level/file-error'
import { writeLevel, type ReadLevel } from '@shared/level/level-file'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { quoted } from '@shared/text'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { host } from '../host/host'
import { useDocument } from './document'
import { useNotices } from './notices'
import { dependentWork, settle } from './unfinished'
import { useWindow } from './window'

/** Opening and saving the level. */
export const useFiles = defineStore('files', () => {
  const doc = useDocument()
  const notices = useNotices()
  const view = useWindow()
  const file = shallowRef<ChosenFile & { hasComments?: boolean }>()
  const saved = shallowRef(doc.level)
  const isUnsaved = computed(() => view.mode !== 'start' && doc.level !== saved.value)
  const title = computed(() => doc.level.title.trim() || 'Untitled level')
  const isAsking = ref(false)

  /** Offers to save first. False if the designer would rather stay. */
  async function mayDrop(): Promise<boolean> {
    settle()
    if (isAsking.value) return false
    isAsking.value = true
    try {
      for (const work of dependentWork)
        if (work.isUnsaved() && !(await work.mayDrop())) return false
      if (!isUnsaved.value) return true
      const answer = await host.ask({
        message: `Save the changes to ${quoted(title.value)}?`,
        detail: 'If you do not, they will be lost.',
        buttons: ['Save', 'Don’t Save', 'Cancel'],
      })
      return answer === 1 || (answer === 0 && (await save()) && !isUnsaved.value)
    } finally {
      isAsking.value = false
    }
  }

  /** Without a file the level is a copy, and saving it asks where. */
  async function start(level: Level, from?: typeof file.value): Promise<boolean> {
    if (!(await mayDrop())) return false
    doc.load(level)
    saved.value = level
    file.value = from
    view.mode = 'edit'
    notices.dismiss(notices.failure)
    return true
  }

  async function adopt({ handle, name }: ChosenFile, { level, hasComments }: ReadLevel) {
    const isOpenAlready = handle === file.value?.handle
    const before = saved.value
    if (!(await mayDrop())) return
    // Just saved over the very file that was read, so the level in hand is the newer.
    if (isOpenAlready && saved.value !== before) return
    saved.value = doc.level
    await start(level, { handle, name, hasComments })
    await host.addRecent(handle)
  }

  async function close(): Promise<void> {
    if (await mayDrop()) view.mode = 'start'
  }

  async function write(
    put: (bytes: Uint8Array) => Promise<ChosenFile | undefined>,
  ): Promise<boolean> {
    settle()
    const { level, opened } = doc
    try {
      const written = await put(new TextEncoder().encode(writeLevel(level)))
      if (!written) return false
      if (doc.opened === opened) [saved.value, file.value] = [level, written]
      notices.dismiss(notices.failure)
      await host.addRecent(written.handle)
      return true
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      const offer = { label: 'Save As…', accept: saveAs }
      notices.show({ tone: 'failure', text: `Not saved. ${error.message}`, offer })
      return false
    }
  }

  const saveAs = () => write((bytes) => host.saveAs('level', title.value, bytes))

  async function save(): Promise<boolean> {
    if (!file.value) return saveAs()
    const { handle, name, hasComments } = file.value
    if (hasComments) {
      const answer = await host.ask({
        message: `${name} has comments, and saving removes them.`,
        detail: 'To keep them, save the level under another name.',
        buttons: ['Save As…', 'Remove Comments', 'Cancel'],
      })
      if (answer !== 1) return answer === 0 && saveAs()
    }
    return write((bytes) => host.save(handle, bytes).then(() => ({ handle, name })))
  }

  return { file, title, isAsking, isUnsaved, mayDrop, start, adopt, close, save, saveAs }
})
