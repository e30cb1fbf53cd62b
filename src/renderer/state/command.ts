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
