import { Info, Keyboard, Search } from '@lucide/vue'
import AboutBox from './AboutBox.vue'
import type { Command } from './command'
import CommandPalette from './CommandPalette.vue'
import ShortcutSheet from './ShortcutSheet.vue'
import { lookCommands } from './view-commands'
import { useWindow } from './window'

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
