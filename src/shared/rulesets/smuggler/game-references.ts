// Everything in a saved game that names something in its scenario.
import { respelt, type Mention } from '../../level/references'
import type { SavedGame } from './game-schema'
import { namesOf, type Kind } from './references'
import type { Level } from './schema'
import { CAPTAIN_NAME } from './terms'

type Played = Pick<SavedGame, 'actions'>

const KINDS = {
  system: 'section',
  via: 'section',
  member: 'crew',
  who: 'crew',
  unpaid: 'crew',
  component: 'component',
  delivery: 'delivery',
} as const

const references = ({ actions }: Played): Mention<Kind>[] =>
  actions.flatMap((action: Record<string, unknown>, index) =>
    Object.entries(KINDS).flatMap(([key, kind]): Mention<Kind>[] => {
      const [value, path] = [action[key], ['actions', index, key]]
      if (typeof value === 'string') return [{ kind, name: value, path }]
      const names: unknown[] = Array.isArray(value) ? value : []
      return names.flatMap((name, at) =>
        typeof name === 'string' ? { kind, name, path: [...path, at] } : [],
      )
    }),
  )

/** The game with each name spelt as `level` has it. That need not be the game's own copy. */
export function speltFor<Game extends Played>(level: Level, game: Game): Game {
  const names = (_: Game, kind: Kind) => [
    ...(kind === 'crew' ? [CAPTAIN_NAME] : []),
    ...namesOf(level, kind),
  ]
  return respelt<Game, Kind>({ references, names }, game)
}
