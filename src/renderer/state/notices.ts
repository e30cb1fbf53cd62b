import { EditError } from '@shared/format/edits'
import { FileError } from '@shared/format/file-error'
import { Refusal } from '@shared/play/rules'
import { SheetError } from '@shared/print/paper'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface Notice {
  /** A `failure` stays until it is dismissed. The others fade. */
  tone: 'news' | 'refusal' | 'failure'
  text: string
  offer?: { label: string; accept(): void }
}

const SECONDS_SHOWN = 7

/** The message over the canvas. There is one at a time, besides the last failure. */
export const useNotices = defineStore('notices', () => {
  const passing = shallowRef<Notice>()
  const failure = shallowRef<Notice>()
  /** Where an unexpected error goes instead, in a window that can offer to save. */
  const onFault = shallowRef<(cause: string) => void>()
  let timer: number | undefined

  function show(notice: Notice): void {
    if (notice.tone === 'failure') return void (failure.value = notice)
    passing.value = notice
    clearTimeout(timer)
    const seconds = SECONDS_SHOWN + notice.text.length / 30
    timer = window.setTimeout(() => dismiss(notice), seconds * 1000)
  }

  function dismiss(notice: Notice | undefined): void {
    if (passing.value === notice) passing.value = undefined
    if (failure.value === notice) failure.value = undefined
  }

  function report(error: unknown): void {
    if (error instanceof EditError || error instanceof Refusal || error instanceof SheetError) {
      return show({ tone: 'refusal', text: error.message })
    }
    if (error instanceof FileError) return show({ tone: 'failure', text: error.message })
    console.error(error)
    const cause = error instanceof Error ? error.message : String(error)
    if (onFault.value) return onFault.value(cause)
    show({ tone: 'failure', text: `Something went wrong, but your level is still here. ${cause}` })
  }

  const tell = (text: string, offer?: Notice['offer']) => show({ tone: 'news', text, offer })

  return { passing, failure, onFault, show, tell, dismiss, report }
})
