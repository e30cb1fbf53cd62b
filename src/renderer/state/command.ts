import type { TextEdit } from '@shared/host/host'
import type { Component } from 'vue'

/** One row of the table that drives the menus, the shortcuts and the buttons. */
export interface Command {
  id: string
  label: string
  /** The first is the one shown. */
  keys?: string[]
  icon?: Component
  enabled?(): boolean
  checked?(): boolean
  /** What it means instead while text is being edited. */
  inText?: TextEdit
  /** For keys that are in no menu: the line of the shortcut sheet that this command shares. */
  unlisted?: { label: string; keys: string }
  run(): unknown
}

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true

/** The same commands, enabled only while `test` also holds. */
export function only(test: () => boolean, commands: Command[]): Command[] {
  return commands.map((command) => ({ ...command, enabled: () => test() && isEnabled(command) }))
}

/** Each menu's groups of commands, by id. An id that ends in a dash stands for all that begin so. */
export const MENUS: Record<string, string[][]> = {
  File: [
    ['new', 'new-level-', 'new-campaign', 'open', 'close-level'],
    ['save', 'save-as', 'versions'],
    ['borrow', 'cast', 'import-'],
    ['campaign-'],
    ['export-pdf', 'export-svg', 'export-png', 'export-csv'],
    ['export-playtest', 'export-tabletop'],
    ['print'],
  ],
  Edit: [
    ['undo', 'redo'],
    ['cut', 'copy', 'paste', 'duplicate', 'delete'],
    ['select-all'],
    ['align-'],
    ['distribute-'],
  ],
  Map: [
    ['tool-'],
    ['add-section', 'link-selected', 'space-'],
    ['add-room', 'hall-', 'furnish'],
    ['add-prop', 'picture-prop', 'prop-'],
    ['suggest-targets', 'map-', 'reletter', 'background'],
    ['look-'],
    ['problems'],
  ],
  Game: [['play-'], ['bot-'], ['game-'], ['animation-']],
  Analyse: [['analyse-'], ['watch-'], ['heat-']],
  View: [['mode-'], ['zoom-', 'wide-map'], ['region-'], ['show-'], ['theme-'], ['scale-']],
  Help: [['palette', 'shortcuts'], ['about']],
}
