// Everything in a saved game that names something in its level.
import type { Glossary, Mention } from '../../../format/references'
import type { SavedGame } from './game-schema'
import { namesOf, type Kind } from './references'
import type { Level } from './schema'

type Played = Pick<SavedGame, 'heroes' | 'actions'>

const KINDS = { to: 'section', space: 'section', enemy: 'enemy', computer: 'computer' } as const

function references({ heroes = [], actions }: Played): Mention<Kind>[] {
  return [
    ...heroes.map((name, index) => ({ kind: 'hero' as const, name, path: ['heroes', index] })),
    ...actions.flatMap((action: Record<string, unknown>, index) =>
      Object.entries(KINDS).flatMap(([key, kind]) => {
        const name = action[key]
        return typeof name === 'string' ? { kind, name, path: ['actions', index, key] } : []
      }),
    ),
  ]
}

export const glossaryOf = (level: Level): Glossary<Played, Kind> => ({
  references,
  names: (_, kind) => namesOf(level, kind),
})
