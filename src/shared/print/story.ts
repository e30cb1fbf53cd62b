// What a level of any game may tell, besides its briefing.
import { paragraphsOf } from '../drawing/text/markdown'
import type { AnyLevel } from '../level/ruleset'
import { paragraph, readAloud, type Topic } from './content'

function ending(heading: string, text?: string): Topic[] {
  const paragraphs = paragraphsOf(text)
  return paragraphs.length > 0 ? [{ heading, entries: [[readAloud(paragraphs)]] }] : []
}

export function storyTopics(level: AnyLevel): { rules: Topic; endings: Topic[] } {
  const entries = paragraphsOf(level.specialRules).map((spans) => [paragraph(spans)])
  return {
    rules: { heading: 'Special rules', entries },
    endings: [...ending('Victory', level.victory), ...ending('Defeat', level.defeat)],
  }
}
