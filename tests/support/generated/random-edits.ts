import { mapItems } from '@shared/drawing/elements'
import { append, reorder, setField } from '@shared/format/edits'
import { addEnemyType, addHero, addWeapon, borrow } from '@shared/games/spaceship47/edits/add'
import { copyItems, pasteItems } from '@shared/games/spaceship47/edits/clipboard'
import { moveCreature, placeEnemy, toggleStart } from '@shared/games/spaceship47/edits/creatures'
import {
  reletterInReadingOrder,
  removeEntry,
  removeItems,
  rename,
} from '@shared/games/spaceship47/edits/names'
import { setRoundLimit } from '@shared/games/spaceship47/edits/round-limit'
import { ENEMY_TYPES, PROFESSIONS, WEAPONS } from '@shared/games/spaceship47/model/presets'
import { namesOf } from '@shared/games/spaceship47/model/references'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { align, distribute, extend } from '@shared/level/arrange'
import { moveItems } from '@shared/level/element-edits'
import { addSection } from '@shared/level/section-kit'
import { addLink, toggleBeam, toggleTarget } from '@shared/map/edits'
import type { Item } from '@shared/map/items'
import { applySuggestions, suggestTargets } from '@shared/map/sight'
import { NAMED_LISTS } from '../editing'
import { fromClipboard } from '../rulesets'

/** One edit of each kind, by name. `roll(n)` gives a number below n; `other` is a second level. */
export function randomEdits(level: Level, other: Level, roll: (below: number) => number) {
  const pick = <T>(list: readonly T[]) => list[roll(Math.max(1, list.length))]
  const letter = () => pick(namesOf(level, 'section')) ?? 'A'
  const point = () => ({ x: roll(6000) / 10, y: roll(6000) / 10 })
  const items = (of = level): Item[] =>
    [
      ...mapItems(of.map),
      ...namesOf(of, 'creature').map((id): Item => ({ kind: 'creature', id })),
    ].filter(() => roll(4) === 0)
  const paths = (list: unknown[] = [], ...path) => list.map((_, index) => [...path, index])
  const named = [
    ...paths(level.map.sections, 'map', 'sections'),
    ...NAMED_LISTS.flatMap((list) => paths(level[list], list)),
    ...level.enemyTypes.flatMap((it, index) => paths(it.attacks, 'enemyTypes', index, 'attacks')),
  ]
  const paste = (from: Level) => {
    const place = roll(2) ? { centre: point() } : { offset: point() }
    return fromClipboard(pasteItems)(level, copyItems(from, items(from)) ?? '', place).level
  }
  const picks = () =>
    (['heroes', 'weapons', 'enemyTypes'] as const)
      .flatMap((list) => other[list].map(({ name }) => ({ list, name })))
      .filter(() => roll(3) === 0)
  const hero = () => ({ name: 'Ines', ...pick(PROFESSIONS) })

  return {
    addSection: () => addSection(level, point(), letter()),
    extend: () => extend(level, letter(), pick(['left', 'right', 'up', 'down'] as const)).level,
    addLink: () => addLink(level, letter(), letter()),
    addWall: () =>
      append(
        level,
        ['map', 'walls'],
        [
          [roll(600), 0],
          [roll(600), 600],
        ],
      ),
    toggleTarget: () => toggleTarget(level, letter(), letter()),
    toggleBeam: () => toggleBeam(level, letter(), roll(3), letter()),
    toggleStart: () => toggleStart(level, letter()),
    move: () => moveItems(level, items(), point()),
    align: () => align(level, items(), pick(['left', 'middle', 'bottom'] as const)),
    distribute: () => distribute(level, items(), pick(['x', 'y'] as const)),
    suggest: () => applySuggestions(level, suggestTargets(level.map, roll(500))),
    reletter: () => reletterInReadingOrder(level),
    rename: () =>
      named.length > 0
        ? rename(level, pick(named), pick(['B', 'Q', 'Foe 2', 'Rifle', 'Ж']))
        : level,
    removeItems: () => removeItems(level, items()).level,
    removeEntry: () => removeEntry(level, pick([...named, ['events', 0], ['objectives', 0]])).level,
    duplicate: () => paste(level),
    paste: () => paste(other),
    borrow: () => borrow(level, other, picks()).level,
    addHero: () => addHero(level, hero(), WEAPONS),
    addWeapon: () => addWeapon(level, pick(WEAPONS)),
    addEnemyType: () => addEnemyType(level, pick(ENEMY_TYPES)),
    placeEnemy: () => placeEnemy(level, pick(namesOf(level, 'enemyType')) ?? 'None', letter()),
    moveCreature: () => moveCreature(level, pick(namesOf(level, 'creature')), letter(), letter()),
    roundLimit: () => setRoundLimit(level, pick([undefined, 5, 12])),
    reorder: () => reorder(level, [pick([...NAMED_LISTS, 'events'])], roll(3), roll(3)),
    retitle: () => setField(level, ['title'], `Deck ${roll(9)}`),
  } satisfies Record<string, () => Level>
}
