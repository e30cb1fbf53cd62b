import { describe, expect, it, vi } from 'vitest'
import { namedFiles } from '../../src/main/files/chosen-files'
import { menuTemplate } from '../../src/main/menu-template'
import { placeWindow, withoutCreep } from '../../src/main/window-place'

describe('the menus', () => {
  const entry = (id: string, keys?: string) => ({ id, label: id, keys, enabled: true })
  const MENUS = [
    { label: 'File', groups: [[entry('open', 'Mod+O'), entry('save')], []] },
    { label: 'Edit', groups: [[entry('redo', 'Mod+Shift+Z'), entry('delete', 'Delete')]] },
    { label: 'Help', groups: [[entry('shortcuts', 'F1')], [entry('about')]] },
  ]
  const nameOf = (item) => item.label ?? item.role ?? '-'
  const on = (platform, recent = [], actions = {}) =>
    Object.fromEntries(
      menuTemplate(platform, MENUS, recent, actions).map((menu) => [nameOf(menu), menu.submenu]),
    )
  const keys = (menu) => menu.map(({ accelerator }) => accelerator)

  it('on a Mac have About and Quit in the app’s menu, a Window menu, and no plain keys', () => {
    const menus = on('darwin')
    expect(Object.keys(menus)).toEqual(['appMenu', 'File', 'Edit', 'windowMenu', 'Help'])
    expect(menus.appMenu.map(nameOf).join(' ')).toBe(
      'about - services - hide hideOthers unhide - quit',
    )
    expect(menus.File.map(nameOf)).toEqual(['open', 'Open Recent', 'save', '-', 'close'])
    expect(menus.Help.map(nameOf)).toEqual(['shortcuts'])
    expect(keys(menus.Edit)).toEqual(['CmdOrCtrl+Shift+Z', undefined])
  })

  it.each([
    ['win32', 'E&xit', 'Ctrl+Y'],
    ['linux', 'quit', 'CmdOrCtrl+Shift+Z'],
  ])('on %s end File with %s, and Help with About', (platform, quit, redo) => {
    const menus = on(platform)
    expect(Object.keys(menus)).toEqual(['&File', '&Edit', '&Help'])
    expect(menus['&File'].map(nameOf)).toEqual(['open', 'Open Recent', 'save', '-', quit])
    expect(menus['&Help'].map(nameOf)).toEqual(['shortcuts', '-', 'about'])
    expect(keys(menus['&Edit'])).toEqual([redo, 'Delete'])
  })

  describe('over a native dialog', () => {
    const ids = ['undo', 'redo', 'cut', 'copy', 'paste', 'select-all', 'duplicate']
    const EDIT = [{ label: 'Edit', groups: [ids.map((id) => entry(id, 'Mod+K'))] }]
    const editMenu = (platform, isDialogOpen) =>
      menuTemplate(platform, EDIT, [], {}, isDialogOpen).find(({ label }) => /Edit/.test(label))
        .submenu

    it('on a Mac edit its text, and cannot reach the level', () => {
      const items = editMenu('darwin', true)
      expect(items.map(({ role }) => role).join(' ')).toBe('undo redo cut copy paste selectAll ')
      expect(items.filter(({ click }) => click)).toEqual([])
      // Cmd+D goes to the Desktop in a Save panel.
      expect(items.at(-1)).toEqual({ id: 'duplicate', label: 'duplicate', enabled: false })
    })

    it.each([
      ['darwin', false],
      ['win32', true],
      ['linux', true],
    ])('and otherwise have commands and no roles: %s', (platform, isDialogOpen) => {
      for (const item of editMenu(platform, isDialogOpen)) {
        expect(item).toMatchObject({ click: expect.any(Function), registerAccelerator: false })
        expect(item.role).toBeUndefined()
      }
    })
  })

  it.each([true, false])('leave a tick as the window has it: %s', (checked) => {
    const run = vi.fn()
    const menus = [{ label: 'View', groups: [[{ ...entry('mode-edit'), checked }]] }]
    const [item] = menuTemplate('linux', menus, [], { run })[0].submenu
    const flipped = { checked: !checked }
    item.click(flipped)
    expect(flipped).toEqual({ checked })
    expect(run.mock.calls).toEqual([['mode-edit']])
  })

  it('tell recent files of one name apart', () => {
    const openRecent = vi.fn()
    const paths = ['/old/a.json', '/new/a.json', '/new/R&D.json']
    const { submenu } = on('linux', paths, { openRecent })['&File'][1]
    expect(submenu.slice(0, 3).map(nameOf)).toEqual(['a.json – old', 'a.json – new', 'R&&D.json'])
    submenu[1].click()
    expect(openRecent).toHaveBeenCalledWith('/new/a.json')
  })
})

it.each([
  [['electron', '--inspect=0', '.', '--no-sandbox', 'a.json'], false, ['/here/a.json']],
  [['electron', '.'], false, []],
  [['app', '-psn_0_1', '../a.json', '/b.json'], true, ['/a.json', '/b.json']],
  [['app', '--', '-a.json'], true, ['/here/-a.json']],
  [['app', 'file:///my%20levels/a.json'], true, ['/my levels/a.json']],
])('finds the files in %j', (argv, isPackaged, files) => {
  expect(namedFiles(argv, '/here', isPackaged)).toEqual(files)
})

const rect = (x, y, width, height) => ({ x, y, width, height })

it.each([
  ['the first time', undefined, rect(240, 100, 1440, 900)],
  ['as it was', rect(-1200, 50, 900, 600), rect(-1200, 50, 900, 600)],
  ['off the edge', rect(1800, -40, 900, 600), rect(1020, 20, 900, 600)],
  ['on a screen that has gone', rect(4000, 0, 900, 600), rect(510, 250, 900, 600)],
  ['larger than its screen', rect(-1280, 0, 1400, 1000), rect(-1280, 0, 1280, 720)],
  ['too small', rect(10, 30, 1, 1), rect(10, 30, 800, 520)],
])('places a window: %s', (_, last, expected) => {
  expect(placeWindow(last, [rect(0, 20, 1920, 1060), rect(-1280, 0, 1280, 720)])).toEqual(expected)
})

it('tells a window that was moved from one that its frame has shifted', () => {
  const asked = rect(100, 100, 900, 600)
  expect(withoutCreep(rect(101, 120, 950, 600), asked)).toEqual(rect(100, 100, 950, 600))
  expect(withoutCreep(rect(300, 120, 900, 600), asked)).toEqual(rect(300, 120, 900, 600))
})
