import { ENEMY_TYPES, newLevel } from '@shared/games/spaceship47/model/presets'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { letterAt } from '@shared/map/letters'
import type { Link, Section } from '@shared/map/schema'

/** A grid as dense as Cargo Bay, the same every time, with every section reachable. */
export function generatedLevel(sections: number): Level {
  const columns = Math.ceil(Math.sqrt(2 * sections))
  const numbers = Array.from({ length: sections }, (_, index) => index)
  const hasAcross = (index: number, by: number) =>
    (index % columns) + by < columns && index + by < sections

  const sectionAt = (index: number): Section => {
    const targets = [
      ...(index % columns >= 2 && (index - 2) % 3 !== 0 ? [index - 2] : []),
      ...(hasAcross(index, 2) && index % 3 !== 0 ? [index + 2] : []),
    ]
    return {
      id: letterAt(index),
      ...(index % 5 === 0 && { name: `Bay ${index / 5 + 1}` }),
      x: 55 + 100 * (index % columns),
      y: 60 + 120 * Math.floor(index / columns),
      spaces: index === 0 || index === sections - 1 ? 4 : 2 + (index % 3),
      ...(targets.length > 0 && { targets: targets.map(letterAt) }),
      ...(index % 6 === 1 &&
        hasAcross(index, 2) && { beams: [[letterAt(index + 1), letterAt(index + 2)]] }),
    }
  }
  const linksFrom = (index: number): Link[] => {
    const to = (other: number): Link => ({ between: [letterAt(index), letterAt(other)] })
    const goesDown = index + columns < sections && (index % columns === 0 || index % 4 !== 3)
    return [
      ...(hasAcross(index, 1) ? [to(index + 1)] : []),
      ...(goesDown
        ? [{ ...to(index + columns), ...(index % 3 === 2 && { physique: 2, label: 'crates' }) }]
        : []),
    ]
  }

  const enemyTypes = ENEMY_TYPES.slice(0, 3)
  return {
    ...newLevel(),
    title: `Grid of ${sections}`,
    map: { sections: numbers.map(sectionAt), links: numbers.flatMap(linksFrom) },
    start: ['A'],
    enemyTypes,
    enemies: numbers
      .filter((index) => index % 5 === 3)
      .map((index, count) => ({
        name: `Draydun ${count + 1}`,
        type: enemyTypes[count % enemyTypes.length].name,
        section: letterAt(index),
      })),
    objectives: [{ kind: 'defeat' }, { kind: 'reach', sections: [letterAt(sections - 1)] }],
  }
}
