import { useDocument } from '@renderer/state/document'
import { useRulesets } from '@renderer/state/provided'
import { readCopy, type Pasted, type Place } from '@shared/level/clipboard'
import { readCut, writeCut } from '@shared/level/cut'
import type { AnyLevel } from '@shared/level/ruleset'
import type { Item } from '@shared/map/items'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { editing } from './editing'

/** What was copied or cut. The first paste of a cut is a move, and any later one is a copy. */
export const useClipboard = defineStore('clipboard', () => {
  const [doc, rulesets] = [useDocument(), useRulesets()]
  // Stored, so that they outlast the level and the run. What is too large to store is still held.
  const stored = (key: string) => useLocalStorage(key, '', { onError: () => {} })
  const [copied, waiting] = [stored('clipboard'), stored('clipboard-cut')]
  /** The cut made in this window, and whether it waits in each level that undo or redo leads to. */
  let own: { text: string; opened: number; waitsIn: WeakMap<AnyLevel, boolean> } | undefined
  const ownHere = () => (own?.opened === doc.opened ? own : undefined)
  const ownCut = (text: string) => ({ text, opened: doc.opened, waitsIn: new WeakMap() })

  function copy(items: readonly Item[]): boolean {
    const text = editing().edits.copyItems(doc.level, items)
    if (!text) return false
    copied.value = text
    waiting.value = ''
    own = undefined
    return true
  }

  /** Makes an edit that starts or ends the cut's wait. */
  function edit(label: string, level: AnyLevel, waits: boolean): void {
    const before = doc.level
    doc.edit(label, () => level)
    ownHere()?.waitsIn.set(before, !waits).set(doc.level, waits)
    waiting.value = waits ? own!.text : ''
  }

  /** Says what else went, unless there was nothing to cut. */
  function cut(label: string, items: readonly Item[]): string[] | undefined {
    if (!copy(items)) return undefined
    own = ownCut(writeCut({ level: doc.level, items }))
    const { level, went } = editing().edits.removeItems(doc.level, items)
    edit(label, level, true)
    return went
  }

  /** @throws EditError */
  function paste(place: Place): Pasted<AnyLevel> {
    const [{ edits, mover }, { level }] = [editing(), doc]
    const pasteText = (text: string) =>
      edits.pasteItems(level, readCopy(rulesets, text, level), place)
    if (!waiting.value) {
      const pasted = pasteText(copied.value)
      doc.edit('Paste', () => pasted.level)
      return pasted
    }
    const cut = readCut(rulesets, waiting.value, level)
    if (ownHere()?.text !== waiting.value)
      own = mover.isLeftBy(cut, level) ? ownCut(waiting.value) : undefined
    const pasted = own
      ? mover.moveBack(cut, level, place)
      : pasteText(edits.copyItems(cut.level, cut.items, true)!)
    edit('Paste', pasted.level, false)
    return pasted
  }

  watch(
    () => doc.level,
    (level) => {
      const waits = ownHere()?.waitsIn.get(level)
      if (waits !== undefined) waiting.value = waits ? own!.text : ''
    },
    { flush: 'sync' },
  )

  return { isEmpty: computed(() => copied.value === ''), copy, cut, paste }
})
