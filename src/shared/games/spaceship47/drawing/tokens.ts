// Each creature's token. It is the same on screen and on paper, whoever takes part.
import { memoizeLatest } from '../../../base/memoize'
import { groupBy } from '../../../base/text'
import { lookOf } from '../../../drawing/look'
import { appearancesOf } from '../../../drawing/portraits/defaults'
import type { Appearance } from '../../../drawing/portraits/fields'
import { figureNumbers, tokenLabels, type Token } from '../../../drawing/token'
import type { Ally, Enemy, EnemyType, Hero, Level } from '../model/schema'

export interface Tokens {
  /** By the name of a Hero, ally or enemy. */
  creatures: ReadonlyMap<string, Token>
  /** By the name of an enemy type. They have no label. */
  types: ReadonlyMap<string, Token>
}

/** Give it the whole level, secrets and all, so that hiding one changes no other's token. */
export const tokensOf = ({ map, heroes, allies, enemyTypes, enemies }: Level): Tokens =>
  tokensFor(lookOf(map) === 'diagram', heroes, allies, enemyTypes, enemies)

const tokensFor = memoizeLatest(
  (
    isDiagram: boolean,
    heroes: Hero[],
    allies: Ally[],
    enemyTypes: EnemyType[],
    enemies: Enemy[],
  ) => {
    const friends = [...heroes, ...allies]
    const letters = tokenLabels([...friends, ...enemies].map(({ name }) => name))
    const shown = (chosen: Appearance, fitting: Appearance): Appearance =>
      isDiagram && !chosen.portrait ? { colour: chosen.colour } : fitting

    const types = new Map<string, Token>()
    const subjects = enemyTypes.map((it) => ({
      ...it,
      clues: [it.name, ...(it.attacks ?? []).map(({ name }) => name)],
    }))
    appearancesOf('enemies', subjects).forEach((fitting, at) => {
      types.set(enemyTypes[at].name, {
        side: 'enemy',
        label: '',
        ...shown(enemyTypes[at], fitting),
      })
    })

    const creatures = new Map<string, Token>()
    const add = (name: string, token: Omit<Token, 'label'>, number = '') =>
      creatures.set(name, { ...token, label: token.portrait ? number : letters.get(name)! })
    const party = friends.map((it) => ({ ...it, clues: [it.species, it.profession, it.name] }))
    appearancesOf('friends', party).forEach((fitting, at) => {
      const side = at < heroes.length ? 'hero' : 'ally'
      add(friends[at].name, { side, ...shown(friends[at], fitting) })
    })
    for (const [type, figures] of groupBy(enemies, ({ type }) => type)) {
      const numbers = figureNumbers(figures.map(({ name }) => name))
      figures.forEach(({ name }, at) =>
        add(name, types.get(type) ?? { side: 'enemy' }, numbers[at]),
      )
    }
    return { creatures, types }
  },
)
