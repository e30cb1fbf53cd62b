// The board in words.
import { linkedTo, sentence } from '@renderer/features/edit/describe'
import { capitalised, listed } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { chipsOf, LANDMARK_IDS, type Chip } from '@shared/games/escape/drawing/map'
import { CHIPS, DOORS, LANDMARKS } from '@shared/games/escape/drawing/signs'
import { doorsOf } from '@shared/games/escape/edits/doors'
import { LIVES } from '@shared/games/escape/model/numbers'
import type { Enemy, Level } from '@shared/games/escape/model/schema'
import { linkKey } from '@shared/map/letters'
import type { Link, Section } from '@shared/map/schema'

export function chipName(level: Level, { kind, target, index }: Chip): string {
  if (kind === 'computer') return level.computers[index].name
  return kind === 'droid' && target ? 'Broken droid' : CHIPS[kind].name
}

export function contentsOf(level: Level, id: string): { name: string; path: Path }[] {
  return [
    ...LANDMARK_IDS.filter((it) => level[it] === id).map((it) => ({
      name: LANDMARKS[it].name,
      path: [it],
    })),
    ...level.enemies.flatMap(({ name, space }, at) =>
      space === id ? { name, path: ['enemies', at] } : [],
    ),
    ...chipsOf(level)
      .filter(({ space }) => space === id)
      .map((chip) => ({ name: chipName(level, chip), path: [chip.list, chip.index] })),
  ]
}

export function describeSection(level: Level, { id }: Section): string {
  const [links, here] = [linkedTo(level.map, id), contentsOf(level, id).map(({ name }) => name)]
  const linked = links.length > 0 ? `Linked to ${listed(links)}.` : 'No links.'
  return here.length > 0 ? `${linked} ${listed(here)}.` : linked
}

export function describeLink(level: Level, { between, state, oneWay, label }: Link): string {
  const door = doorsOf(level).get(linkKey(between))
  return sentence(
    door ? DOORS[door].name : (state ?? 'open'),
    oneWay && `only from ${between.join(' to ')}`,
    label,
  )
}

export const describeEnemy = ({ boss, weapons }: Omit<Enemy, 'space'>): string =>
  capitalised(`${boss ? 'a boss, with ' : ''}${listed(weapons) || 'no weapon'}`)

export function enemyTip({ boss, weapons }: Omit<Enemy, 'space'>): string {
  const arms = listed(weapons.map((weapon) => `a ${weapon}`)) || 'no weapon'
  return `It carries ${arms}, and ${boss ? LIVES.boss : LIVES.enemy} wounds defeat it.`
}
