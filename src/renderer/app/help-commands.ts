import { Info, Keyboard, Search } from '@lucide/vue'
import { lookCommands } from '@renderer/canvas/view-commands'
import type { Command } from '@renderer/state/command'
import { useWindow } from '@renderer/state/window'
import AboutBox from './AboutBox.vue'
import CommandPalette from './CommandPalette.vue'
import ShortcutSheet from './ShortcutSheet.vue'

/** The commands that help to find things, and to see them. */
export function helpCommands(): Command[] {
  const view = useWindow()
  return [
    {
      id: 'palette',
      label: 'Find a Command…',
      keys: ['Mod+K'],
      icon: Search,
      run: () => (view.dialog = { is: CommandPalette }),
    },
    {
      id: 'shortcuts',
      label: 'Keyboard Shortcuts',
      keys: ['F1', '?'],
      icon: Keyboard,
      run: () => (view.dialog = { is: ShortcutSheet }),
    },
    {
      id: 'about',
      label: 'About Spaceship 47 Level Editor',
      icon: Info,
      run: () => (view.dialog = { is: AboutBox }),
    },
    ...lookCommands(),
  ]
}
