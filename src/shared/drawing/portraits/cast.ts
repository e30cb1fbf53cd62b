// A token for each of a level's creatures, such that no two can be confused.
import { groupBy } from '../../base/lists'
import { pictureSize } from '../../base/pictures/picture'
import type { Look } from '../../map/schema'
import type { Token } from '../token'
import { isBundled } from './bundled'
import { appearancesOf, type Subject } from './defaults'

/** A Hero, an ally, or a type of enemy. */
export interface Role extends Subject {
  name: string
  side: Token['side']
  /** The names of those who play it. */
  figures: string[]
}

export interface Tokens {
  /** By the name of a Hero, ally or enemy. */
  creatures: ReadonlyMap<string, Token>
  /** By the name of an enemy type. They have no label. */
  types: ReadonlyMap<string, Token>
}

/** On a diagram, a creature has its `letters` unless a portrait is chosen for it. */
export function tokensOfRoles(
  look: Look,
  roles: Role[],
  letters: ReadonlyMap<string, string>,
): Tokens {
  const [creatures, types] = [new Map<string, Token>(), new Map<string, Token>()]
  for (const [team, own] of groupBy(roles, ({ side }) =>
    side === 'enemy' ? 'enemies' : 'friends',
  )) {
    const tokens = appearancesOf(team, own).map((fitting, at): Token => {
      const { portrait, colour } = look === 'diagram' && !own[at].portrait ? own[at] : fitting
      const size = portrait && !isBundled(portrait) ? pictureSize(portrait) : undefined
      return {
        side: own[at].side,
        label: '',
        portrait,
        colour,
        proportion: size && size.width / size.height,
      }
    })
    const onMap = tokens.filter((_, at) => own[at].figures.length > 0)
    const alike = groupBy(onMap, ({ portrait }) => portrait)
    tokens.forEach((token, at) => {
      const { name, figures } = own[at]
      // Colour alone must not tell apart two who have the same portrait.
      const isLettered = !token.portrait || (alike.get(token.portrait) ?? []).length > 1
      const labels = isLettered ? figures.map((it) => letters.get(it)!) : figureNumbers(figures)
      figures.forEach((figure, place) => creatures.set(figure, { ...token, label: labels[place] }))
      if (team === 'enemies') types.set(name, token)
    })
  }
  return { creatures, types }
}

/** For figures that look alike: the number that ends each name, or else the lowest that is free. */
function figureNumbers(names: readonly string[]): string[] {
  if (names.length === 1) return ['']
  const taken = new Set<number>()
  const claimed = names.map((name) => {
    const number = Number(/(?<!\d)\d{1,3}$/.exec(name.trim())?.[0] ?? NaN)
    if (Number.isNaN(number) || taken.has(number)) return undefined
    taken.add(number)
    return number
  })
  let last = 0
  return claimed.map((number) => {
    if (number !== undefined) return String(number)
    while (taken.has(++last));
    return String(last)
  })
}
