// Pieces that are missing, doubled or idle.
import { quoted } from '../../../base/text'
import { blocker, removing, repeats, setting, warning, type Problem } from '../../../format/problem'
import {
  brokenReferences,
  namedEntries,
  ofKind,
  repeatedNames,
  type NameGroup,
} from '../../../level/name-problems'
import { sightTest } from '../../../map/barriers'
import { linkKey } from '../../../map/letters'
import { mapErrors } from '../../../map/problems'
import { NOWHERE, type Station } from '../engine/station'
import { HERO_NAMES } from '../model/presets'
import { CATALOGUE, references } from '../model/references'
import type { Level } from '../model/schema'

const NOUNS = { section: 'space', link: 'link', hero: 'Hero', enemy: 'enemy', computer: 'computer' }

const LANDMARKS = [
  ['start', 'no-start', 'The Heroes have no start. Place one on a space.'],
  ['controlRoom', 'no-control-room', 'There is no control room. Place one on a space.'],
  ['ship', 'no-ship', 'There is no ship to escape in. Place one on a space.'],
] as const

export function nameGroups(level: Level): NameGroup[] {
  const named = (key: 'heroes' | 'enemies' | 'computers') => namedEntries([key], level[key])
  return [
    ['Heroes or enemies', [...named('heroes'), ...named('enemies')], ofKind('hero', 'enemy')],
    ['computers', named('computers')],
  ]
}

/** What keeps any game from being played. */
export function setUpErrors(level: Level, uses = references(level)): Problem[] {
  const heroes = [{ name: HERO_NAMES[0] }]
  const addHero = setting(`Add ${HERO_NAMES[0]}`, ['heroes'], heroes)
  return [
    ...brokenReferences(CATALOGUE, NOUNS, level, uses),
    ...mapErrors(level.map, uses).map(inOurWords),
    ...repeatedNames(nameGroups(level)),
    ...(level.heroes.length > 0
      ? []
      : [blocker('no-heroes', 'The level needs at least one Hero.', ['heroes'], addHero)]),
    ...LANDMARKS.flatMap(([key, code, message]) =>
      level[key] === undefined ? blocker(code, message, [key]) : [],
    ),
    ...doubledPieces(level),
  ]
}

/** The checks that all rulesets share call a space a section. */
export const inOurWords = (problem: Problem): Problem => ({
  ...problem,
  message: problem.message
    .replace(/^Sections /, 'Spaces ')
    .replace(/^Two sections /, 'Two spaces '),
})

function doubledPieces({ start, enemies, droids, blastDoors, hangarDoor }: Level): Problem[] {
  const doubled = (list: string, keys: string[], text: (index: number) => string) =>
    repeats(keys).map((index) =>
      blocker('doubled-piece', text(index), [list, index], removing('Remove one', [list, index])),
    )
  const spaces = (list: { space: string }[]) => list.map(({ space }) => space)
  const doors = blastDoors.map(({ link }) => linkKey(link))
  return [
    ...doubled(
      'enemies',
      spaces(enemies),
      (at) => `${enemies[at].name} shares ${enemies[at].space} with another enemy.`,
    ),
    ...doubled('droids', spaces(droids), (at) => `There are two droids on ${droids[at].space}.`),
    ...doubled('blastDoors', doors, (at) => `There are two blast doors on ${doors[at]}.`),
    ...doors.flatMap((key, index) => {
      if (!hangarDoor || key !== linkKey(hangarDoor)) return []
      const path = ['blastDoors', index]
      const message = `${key} is both the hangar door and a blast door.`
      return blocker('doubled-piece', message, path, removing('Remove the blast door', path))
    }),
    ...enemies.flatMap(({ name, space }, index) =>
      space === start
        ? blocker('enemy-on-start', `${name} stands on the Heroes’ start.`, ['enemies', index])
        : [],
    ),
  ]
}

export function pieceWarnings(level: Level): Problem[] {
  const { hangarDoor, ship, enemies, items, droids } = level
  const has = (...kinds: string[]) => items.some(({ kind }) => kinds.includes(kind))
  const problems: Problem[] = []
  const lack = (code: string, key: string, message: string) =>
    problems.push(warning(code, message, [key], {}))
  if (!hangarDoor && ship !== undefined) {
    lack('no-hangar-door', 'hangarDoor', 'There is no hangar door for the control room to open.')
  }
  if (enemies.length > 0 && !has('blaster', 'sabre')) {
    lack('no-weapon', 'items', 'There are enemies, but no blaster or sabre to pick up.')
  }
  if (enemies.length > 0 && droids.length === 0 && !has('medpac')) {
    lack('no-droid', 'droids', 'There is no medical droid or medpac, so a wound is never treated.')
  }
  enemies.forEach(({ name, weapons }, index) => {
    if (weapons.length > 0) return
    const path = ['enemies', index]
    const fix = setting('Give it a blaster', [...path, 'weapons'], ['blaster'])
    problems.push(warning('unarmed-enemy', `${name} has no weapon.`, path, { creature: name }, fix))
  })
  return problems
}

export function doorWarnings({ level, board, layout, computers, ...station }: Station): Problem[] {
  const { links } = level.map
  const openable = new Set([
    station.hangarDoor,
    ...station.blastDoors.map(({ link }) => link),
    ...computers.flatMap(({ opens }) => opens),
  ])
  const sealed = links.flatMap(({ between }, link) => {
    if (!layout.isClosed(link) || openable.has(link)) return []
    const path = ['map', 'links', link]
    const message = `Nothing opens the door ${linkKey(between)}.`
    const fix = removing('Leave it open', [...path, 'state'])
    return warning('sealed-door', message, path, { link: between }, fix)
  })
  const idle = computers.flatMap(({ name, space, opens, shutsDown }, index): Problem[] => {
    const [path, section] = [['computers', index], board.ids[space]]
    if (opens.length + shutsDown.length === 0) {
      const message = `The computer ${quoted(name)} opens no door and shuts no enemy down.`
      return [warning('idle-computer', message, path, { section })]
    }
    return opens
      .filter((link) => link !== NOWHERE && !layout.isClosed(link))
      .map((index) => {
        const link = links[index].between
        const message = `The computer ${quoted(name)} opens ${linkKey(link)}, which is not a closed door.`
        const fix = setting('Close it', ['map', 'links', index, 'state'], 'closed')
        return warning('door-not-closed', message, path, { section, link }, fix)
      })
  })
  return [...sealed, ...idle]
}

export function linksThroughWalls({ level: { map }, board }: Station): Problem[] {
  if (!map.walls?.length) return []
  const isClear = sightTest({ ...map, links: [] })
  return map.links.flatMap(({ between, via }, link) => {
    const [a, b] = between.map((id) => map.sections[board.indexOf.get(id)!])
    // A door may be drawn in an unbroken wall.
    if (via?.length || board.startingStates[link] !== 'open' || isClear(a, b)) return []
    const path = ['map', 'links', link]
    const message = `The link ${linkKey(between)} crosses a wall: a Hero can step through, but not see through.`
    const fix = removing('Remove the link', path)
    return warning('link-through-wall', message, path, { link: between }, fix)
  })
}
