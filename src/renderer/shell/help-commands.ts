import { Keyboard, Search } from '@lucide/vue'
import type { Command } from './command'
import CommandPalette from './CommandPalette.vue'
import { SCALES, THEMES, usePreferences, type Theme } from './preferences'
import ShortcutSheet from './ShortcutSheet.vue'
import { useWindow } from './window'

/** The commands that help to find things, and to see them. */
export function helpCommands(): Command[] {
  const [preferences, view] = [usePreferences(), useWindow()]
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
    ...(Object.keys(THEMES) as Theme[]).map((theme) => ({
      id: `theme-${theme}`,
      label: THEMES[theme],
      checked: () => preferences.theme === theme,
      run: () => (preferences.theme = theme),
    })),
    ...SCALES.map((scale) => ({
      id: `scale-${scale * 100}`,
      label: `Interface at ${scale * 100}%`,
      checked: () => preferences.scale === scale,
      run: () => (preferences.scale = scale),
    })),
  ]
}
