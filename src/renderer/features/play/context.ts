import { defineProvided } from '@renderer/state/provided'
import type { Path } from '@shared/format/path'
import type { Component } from 'vue'
import type { useBotPlay } from './bot-play'

/** What would spoil a game for a playtester. They are handed in, so that their page is built without them. */
interface DesignerTools {
  BotCard: Component
  useBotPlay: typeof useBotPlay
  reveal(path: Path): void
}

/** Where Play is running: in the editor, or on a playtester's page. */
interface PlayContext {
  /** Shown before a game and after it: the place in the campaign, and what comes next. */
  Progress: Component
  tools?: DesignerTools
}

export const usePlayContext = defineProvided<PlayContext>('play-context')
