// Each creature's token. It is the same on screen and on paper, whoever takes part.
import { groupBy } from '../../../base/lists'
import { memoizeLatest } from '../../../base/memoize'
import { lookOf } from '../../../drawing/look'
import { tokensOfRoles, type Role, type Tokens } from '../../../drawing/portraits/cast'
import { tokenLabels } from '../../../drawing/token'
import type { Look } from '../../../map/schema'
import type { Ally, Enemy, EnemyType, Hero, Level } from '../model/schema'

export type { Tokens }

/** Give it the whole level, secrets and all, so that hiding one changes no other's token. */
export const tokensOf = ({ map, heroes, allies, enemyTypes, enemies }: Level): Tokens =>
  tokensFor(lookOf(map), heroes, allies, enemyTypes, enemies)

const tokensFor = memoizeLatest(
  (look: Look, heroes: Hero[], allies: Ally[], enemyTypes: EnemyType[], enemies: Enemy[]) => {
    const friend =
      (side: Role['side']) =>
      (it: Hero): Role => ({
        ...it,
        side,
        figures: [it.name],
        clues: [it.species, it.profession, it.name],
      })
    const byType = groupBy(enemies, ({ type }) => type)
    // An enemy whose type is missing still stands on the map.
    const types = new Map<string, Partial<EnemyType>>(enemyTypes.map((it) => [it.name, it]))
    for (const name of byType.keys()) if (!types.has(name)) types.set(name, {})
    const foes = [...types].map(([name, type]): Role => ({
      ...type,
      name,
      side: 'enemy',
      figures: byType.get(name)?.map((it) => it.name) ?? [],
      clues: [
        name,
        type.attacks
          ?.map((it) => it.name)
          .reverse()
          .join(' '),
      ],
    }))
    const letters = tokenLabels([...heroes, ...allies, ...enemies].map(({ name }) => name))
    return tokensOfRoles(
      look,
      [...heroes.map(friend('hero')), ...allies.map(friend('ally')), ...foes],
      letters,
    )
  },
)

/** On an enemy that only a large party faces. */
export const partyBadge = (minHeroes = 1) => (minHeroes > 1 ? `${minHeroes}+` : undefined)
