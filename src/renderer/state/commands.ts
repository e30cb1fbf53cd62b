import type { Menu } from '@shared/host/host'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { isEnabled, MENUS, type Command } from './command'
import { useDocument } from './document'
import { keysOf } from './keys'
import { useNotices } from './notices'
import { usePending } from './pending'
import { defineProvided, useHost } from './provided'

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range])'
/** These have their own uses for the arrows and other keys that type nothing. */
const CHOOSERS = 'select, [type=radio], [type=range]'
const KEEPS_ALL_KEYS = 'dialog, [role=menu], [role=menubar]'

const isFocusIn = (selector: string) => !!document.activeElement?.closest(selector)

/** A field that has not been typed in has nothing of its own to undo. A dialog keeps every edit. */
function belongsToText({ inText }: Command): boolean {
  if (inText === 'copy' && getSelection()?.toString()) return true
  if (!inText || !isFocusIn(TEXT_FIELD)) return false
  return (inText !== 'undo' && inText !== 'redo') || !!usePending().typing || isFocusIn('dialog')
}

/** Makes the rows for the open level's game. The editor and the playtester's page each have their own. */
export const useCommandRows = defineProvided<() => Command[]>('command-rows')

/** The one table of commands. */
export const useCommands = defineStore('commands', () => {
  const [notices, pending, host] = [useNotices(), usePending(), useHost()]
  const [doc, rows] = [useDocument(), useCommandRows()]
  const all = shallowRef<Command[]>([])
  watch(
    () => doc.ruleset,
    () => (all.value = rows()),
    { immediate: true, flush: 'sync' },
  )

  const named = (...ids: string[]): Command[] =>
    ids.flatMap((id) =>
      all.value.filter((it) => (id.endsWith('-') ? it.id.startsWith(id) : it.id === id)),
    )

  async function run(id: string): Promise<void> {
    const [command] = named(id)
    if (!command) return
    try {
      // Undo in the middle of a drag takes back the drag alone.
      const takesBackDrag = id === 'undo' && pending.dragging
      pending.settle()
      if (isEnabled(command) && !takesBackDrag) await command.run()
    } catch (error) {
      notices.report(error)
    }
  }

  function runFromMenu(id: string): void {
    const [command] = named(id)
    if (command && belongsToText(command)) void host.editText(command.inText!)
    else if (!document.querySelector('dialog[open]')) void run(id)
  }

  function runFromKeys(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || isFocusIn(KEEPS_ALL_KEYS)) return
    const keys = keysOf(event)
    if (pending.dragging && (keys === 'Escape' || keys === 'Mod+Z')) {
      // A Mac hands any key that is not claimed to its menu, which would undo a step as well.
      event.preventDefault()
      return pending.dragging()
    }
    const isPlain = !/^(Mod\+(?!.*Arrow)|(Shift\+)?F\d)/.test(keys)
    if (isPlain && isFocusIn(TEXT_FIELD)) return
    if (isPlain && isFocusIn(CHOOSERS)) {
      if (!/^\S$/u.test(event.key)) return
      // A shut list would take a letter as a new choice.
      event.preventDefault()
    }
    if (keys === 'Enter' && isFocusIn('button, summary')) return
    if (keys.includes('Arrow') && isFocusIn('[role=tablist], [role=listbox]')) return
    const command = all.value.find((it) => it.keys?.includes(keys) && isEnabled(it))
    if (!command || belongsToText(command)) return
    event.preventDefault()
    void run(command.id)
  }

  const menus = computed(() =>
    Object.entries(MENUS).map(([label, groups]): Menu => ({
      label,
      groups: groups.map((ids) =>
        named(...ids).map((command) => ({
          id: command.id,
          label: command.label,
          keys: command.keys?.[0],
          // These serve text fields too, and the menu does not know where the focus is.
          enabled: isEnabled(command) || (host.hasNativeMenus && !!command.inText),
          checked: command.checked?.(),
        })),
      ),
    })),
  )

  return { all, menus, named, run, runFromMenu, runFromKeys }
})
