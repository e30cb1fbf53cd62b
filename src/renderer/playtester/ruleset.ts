import type { OpenedFile } from '@shared/host'
import type { Timeline } from '@shared/playtest/timeline'
import type { Reference } from '@shared/sheet/reference'
import type { Component, InjectionKey } from 'vue'
import type { Surface } from '../canvas/surface'
import type { Command } from '../shell/command'
import type { useDocument } from '../shell/document'

export type Level = ReturnType<typeof useDocument>['level']

/** The game on the open level. It is reactive, and starts afresh whenever a level is opened. */
export interface GameInPlay {
  /** Undefined during set-up. */
  readonly timeline?: Pick<Timeline<unknown, unknown, unknown>, 'canUndo' | 'canRedo'>
  readonly game?: { outcome: 'playing' | 'won' | 'lost' }
  readonly notes: readonly unknown[]
  /** On the present step. */
  note?: string
  undo(): void
  redo(): void
}

/** All that the playtester's page knows of a ruleset. */
export interface Ruleset {
  surface: Surface
  /** Floats over the map. */
  layer: Component
  panel: Component
  commands: Command[]
  play: GameInPlay
  /** The open level without its secrets, and the rules. */
  references(): Reference[]
  /** The text of the game's file. */
  write(): string
  /** @throws FileError */
  read(file: OpenedFile): { isOn(level: Level): boolean; resume(): void }
}

export const RULESET: InjectionKey<() => Ruleset> = Symbol('ruleset')
