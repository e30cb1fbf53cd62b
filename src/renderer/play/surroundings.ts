import type { Path } from '@shared/level/path'
import { inject, type Component, type InjectionKey } from 'vue'
import type { useBotPlay } from './bot-play'

/** What would spoil a game for a playtester. They are handed in, so that their page is built without them. */
export interface DesignerTools {
  ArrangeForm: Component
  BotCard: Component
  EventStates: Component
  WhatIf: Component
  useBotPlay: typeof useBotPlay
  showCulprit(path: Path): void
}

/** Where Play is running: in the editor, or on a playtester's page. */
export interface Surroundings {
  /** Shown before a game and after it: the place in the campaign, and what comes next. */
  Progress: Component
  tools?: DesignerTools
}

export const SURROUNDINGS: InjectionKey<Surroundings> = Symbol('surroundings')

export const useSurroundings = (): Surroundings => inject(SURROUNDINGS)!
