// The printed pages as a playtester's Rules, without what is there only for a pencil.
import { counted } from '@shared/base/text'
import type { Level } from '@shared/games/smuggler/model/schema'
import { IMPROVEMENT_TEXTS } from '@shared/games/smuggler/model/words'
import { appendicesOf } from '@shared/games/smuggler/print/appendices'
import { referencesOf } from '@shared/games/smuggler/print/rules'
import { topicsOf } from '@shared/games/smuggler/print/topics'
import { plain, type Topic } from '@shared/print/content'

function onScreen({ sheet }: Level, topic: Topic): Topic[] {
  switch (topic.heading) {
    case 'Captain':
      return []
    case 'Luck': {
      const price = counted(sheet.prices.luck.points, 'point')
      return [
        { ...topic, entries: [plain(`${price} for ${sheet.circles} ${IMPROVEMENT_TEXTS.luck}.`)] },
      ]
    }
    case 'Components': {
      // The first begins by saying how to mark damage.
      const components = topic.entries.map((entry) => entry.slice(-1))
      const key = plain('What each does when Damaged (or Really Damaged), and what a repair takes.')
      return [{ ...topic, entries: [key, ...components] }]
    }
    default:
      return [topic]
  }
}

export function screenReferences(level: Level) {
  const [character, ...tables] = appendicesOf([level])
  return [
    {
      title: 'This scenario',
      introduction: level.briefing ?? '',
      // The page itself sets up the ship and counts the days.
      topics: topicsOf(level).filter(
        ({ isSetUp, heading, entries }) => !isSetUp && heading !== 'Days' && entries.length > 0,
      ),
    },
    { ...referencesOf([level])[0], title: 'The rules' },
    {
      ...character,
      introduction: 'Character points buy skills, Luck and ship upgrades.',
      topics: character.topics.flatMap((topic) => onScreen(level, topic)),
    },
    ...tables,
  ]
}
