import { CHANNELS, type Menu as MenuModel, type MenuEntry } from '@shared/host'
import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'

const isMac = process.platform === 'darwin'
const SEPARATOR: Item = { type: 'separator' }

/** Shows the window's table of commands as the native menu. */
export function showMenus(window: BrowserWindow, menus: MenuModel[]): void {
  const item = ({ id, label, keys, enabled, checked }: MenuEntry): Item => ({
    id,
    enabled,
    label: label.replaceAll('&', '&&'),
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator: keys?.replace('Mod', 'CmdOrCtrl').replace('Arrow', ''),
    // The window acts on the keys, so that they work alike on every keyboard layout and in a browser.
    registerAccelerator: false,
    click: () => window.webContents.send(CHANNELS.command, id),
  })
  const template = menus.map(({ label, groups }, index): Item => {
    const items = groups.flatMap((group) => [SEPARATOR, ...group.map(item)]).slice(1)
    if (index === 0) items.push(SEPARATOR, isMac ? { role: 'close' } : { role: 'quit', id: 'quit' })
    return { label: isMac ? label : `&${label}`, submenu: items }
  })
  if (isMac) template.unshift({ role: 'appMenu' })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
