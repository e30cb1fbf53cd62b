import type { Menu, MenuEntry } from '@shared/host/host'
import type { MenuItemConstructorOptions as Item } from 'electron'
import { basename, dirname } from 'node:path'

export interface MenuActions {
  run(id: string): void
  openRecent(path: string): void
  clearRecent(): void
}

const SEPARATOR: Item = { type: 'separator' }

const literal = (label: string) => label.replaceAll('&', '&&')
const separated = (groups: Item[][]) =>
  groups.flatMap((group) => (group.length > 0 ? [SEPARATOR, ...group] : [])).slice(1)

function acceleratorFor({ id, keys }: MenuEntry, platform: string): string | undefined {
  if (id === 'redo' && platform === 'win32') return 'Ctrl+Y'
  // A Mac's menu acts on every key that it shows, so a plain one would be taken from text fields.
  if (platform === 'darwin' && !/^(Mod\+(?!.*Arrow)|F\d)/.test(keys ?? '')) return undefined
  return keys?.replace('Mod', 'CmdOrCtrl').replace('Arrow', '')
}

const ROLES: Record<string, Item['role']> = {
  undo: 'undo',
  redo: 'redo',
  cut: 'cut',
  copy: 'copy',
  paste: 'paste',
  'select-all': 'selectAll',
}

/**
 * A Mac's menus stay live over a native dialog, whose fields are edited only through roles.
 * A role cannot run a command of ours, so the items have them only for that time.
 */
function dialogItem({ id, label }: MenuEntry): Item {
  return { id, label: literal(label), ...(id in ROLES ? { role: ROLES[id] } : { enabled: false }) }
}

function recentMenu(paths: string[], actions: MenuActions, isMac: boolean): Item {
  const items = paths.map((path, index): Item => {
    const name = basename(path)
    const hasNamesake = paths.some((other) => other !== path && basename(other) === name)
    return {
      id: `recent-${index}`,
      label: literal(hasNamesake ? `${name} – ${basename(dirname(path))}` : name),
      click: () => actions.openRecent(path),
    }
  })
  const clear: Item = {
    id: 'clear-recent',
    label: isMac ? 'Clear Menu' : 'Clear Recent Files',
    enabled: paths.length > 0,
    click: () => actions.clearRecent(),
  }
  return { id: 'open-recent', label: 'Open Recent', submenu: separated([items, [clear]]) }
}

/** The window's table of commands, laid out as the platform's own menus are. */
export function menuTemplate(
  platform: string,
  menus: Menu[],
  recent: string[],
  actions: MenuActions,
  isDialogOpen = false,
): Item[] {
  const isMac = platform === 'darwin'
  const forDialog = isMac && isDialogOpen
  const item = (entry: MenuEntry) => (forDialog ? dialogItem(entry) : commandItem(entry))
  const commandItem = (entry: MenuEntry): Item => ({
    id: entry.id,
    enabled: entry.enabled,
    label: literal(entry.label),
    ...(entry.checked !== undefined && { type: 'checkbox', checked: entry.checked }),
    accelerator: acceleratorFor(entry, platform),
    // The window acts on the keys, so that they work alike on every keyboard layout and in a browser.
    registerAccelerator: false,
    click(clicked) {
      // Electron flips the tick by itself, but choosing the current mode again changes nothing.
      if (entry.checked !== undefined) clicked.checked = entry.checked
      actions.run(entry.id)
    },
  })
  const itemsFor = (entry: MenuEntry): Item[] => {
    if (entry.id === 'open')
      return [item(entry), { ...recentMenu(recent, actions, isMac), enabled: !forDialog }]
    return isMac && entry.id === 'about' ? [] : [item(entry)]
  }
  const endings: Record<string, Item[]> = {
    File: [isMac ? { role: 'close' } : { role: 'quit', id: 'quit' }],
    View: [{ role: 'togglefullscreen' }],
  }
  if (platform === 'win32') endings.File[0].label = 'E&xit'

  const template = menus.map(({ label, groups }): Item => {
    const submenu = separated([...groups.map((it) => it.flatMap(itemsFor)), endings[label] ?? []])
    if (!isMac) return { label: `&${literal(label)}`, submenu }
    return { label, submenu, ...(label === 'Help' && { role: 'help' }) }
  })
  if (!isMac) return template

  const about = menus.flatMap(({ groups }) => groups.flat()).filter(({ id }) => id === 'about')
  const appMenu = separated([
    about.map(item),
    [{ role: 'services' }],
    [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }],
    [{ role: 'quit', id: 'quit' }],
  ])
  return [
    { role: 'appMenu', submenu: appMenu },
    ...template.filter(({ role }) => role !== 'help'),
    { role: 'windowMenu' },
    ...template.filter(({ role }) => role === 'help'),
  ]
}
