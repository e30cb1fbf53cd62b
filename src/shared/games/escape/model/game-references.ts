// Everything in a saved game that names something in its level.
import { mentionsIn, mentionsInActions, type Glossary } from '../../../format/references'
import type { SavedGame } from './game-schema'
import { namesOf, type Kind } from './references'
import type { Level } from './schema'

type Played = Pick<SavedGame, 'heroes' | 'actions'>

const KINDS = { to: 'section', space: 'section', enemy: 'enemy', computer: 'computer' } as const

export const glossaryOf = (level: Level): Glossary<Played, Kind> => ({
  references: ({ heroes, actions }) => [
    ...mentionsIn('hero', heroes, ['heroes']),
    ...mentionsInActions(actions, KINDS),
  ],
  names: (_, kind) => namesOf(level, kind),
})
