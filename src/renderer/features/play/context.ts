import type { Path } from '@shared/format/path'
import type { RulesetId } from '@shared/level/ruleset'
import { inject, type Component, type InjectionKey } from 'vue'
import type { useBotPlay } from './bot-play'
import type { DesignerPart } from './part'

/** What would spoil a game for a playtester. They are handed in, so that their page is built without them. */
export interface DesignerTools {
  BotCard: Component
  parts: Record<RulesetId, DesignerPart>
  useBotPlay: typeof useBotPlay
  reveal(path: Path): void
}

/** Where Play is running: in the editor, or on a playtester's page. */
export interface PlayContext {
  /** Shown before a game and after it: the place in the campaign, and what comes next. */
  Progress: Component
  tools?: DesignerTools
}

export const PLAY_CONTEXT: InjectionKey<PlayContext> = Symbol('context')

export const usePlayContext = (): PlayContext => inject(PLAY_CONTEXT)!
