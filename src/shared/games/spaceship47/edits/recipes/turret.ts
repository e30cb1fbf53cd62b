// The recipe for a gun that the Heroes can turn on its owners.
import { quoted } from '../../../../base/text'
import { append } from '../../../../format/edits'
import { enemyHealth } from '../../model/defaults'
import { moveTraitsOf } from '../../model/move-kinds'
import type { Ally, Level } from '../../model/schema'
import { addWeapon, nameFor } from '../add'
import { freeSpaces, placeEnemy } from '../creatures'
import { canChange, typeOf } from './enemies'
import { withRoomyExits } from './places'
import {
  addEvent,
  addTask,
  askWhere,
  enemyCalled,
  lastOf,
  withSpaces,
  type Made,
  type Recipe,
} from './recipe'
import { withType } from './reserves'

const TURRET = 'Sentry Turret'
const BOLTED = { name: 'Bolted down', noMove: true }
/** It cannot walk to an exit, so it must not be an ally for good. */
const ROUNDS_HACKED = 3

/** The ally that an enemy becomes, with a weapon like its first attack. */
function withHackedTwin(before: Level, enemy: string): Level {
  const type = typeOf(before, enemy)
  const [{ name: gun, kind, strength, damage }] = type.attacks!
  const has = (list: { name: string }[] = [], name: string) => list.some((it) => it.name === name)
  let level = has(before.statuses, BOLTED.name) ? before : append(before, ['statuses'], BOLTED)
  if (!has(level.weapons, gun))
    level = addWeapon(level, { name: gun, kind, attribute: 'vision', damage })
  const ally: Ally = {
    name: nameFor(level, 'creature', `Hacked ${enemy}`),
    physique: type.fortitude,
    vision: strength,
    intelligence: type.will,
    health: enemyHealth(type, 0),
    weapons: [has(level.weapons, gun) ? gun : level.weapons.at(-1)!.name],
    statuses: [BOLTED.name],
    section: enemyCalled(level, enemy).section,
    reserve: true,
  }
  return append(level, ['allies'], ally)
}

function hackable(before: Level, enemy: string, section: string): Made {
  const twinned = withHackedTwin(before, enemy)
  const ally = twinned.allies.at(-1)!.name
  const hacked = addTask(twinned, {
    name: `Hack ${enemy}`,
    section,
    attribute: 'intelligence',
    difficulty: 3,
    when: { not: { defeated: enemy } },
    then: [{ remove: enemy }, { spawn: ally }],
  })
  const task = hacked.tasks.at(-1)!.name
  const level = addEvent(hacked, {
    name: `${enemy} burns out`,
    when: { done: task },
    delay: ROUNDS_HACKED,
    then: [{ remove: ally }],
  })
  // A Hero needs somewhere to stand, at a console beside the turret.
  const isBeside = enemyCalled(level, enemy).section === section
  return {
    level: withRoomyExits(withSpaces(level, [section], isBeside ? 2 : 1)),
    news: `The task ${quoted(task)} in ${section} makes it an ally for ${ROUNDS_HACKED} rounds, until it burns out. The task and that event are on the Mission tab.`,
    path: lastOf(level, 'tasks'),
  }
}

const askForConsole = (level: Level) => askWhere(level, 'Where is the turret’s console?')

export const turret: Recipe = {
  label: 'Hackable Turret',
  note: 'A gun that the Heroes can take over',
  on: 'section',
  suits: ({ enemyTypes }) => enemyTypes.every((it) => it.name !== TURRET || it.attacks?.length),
  ask: askForConsole,
  make(before, { ids: [id], answer }) {
    const { spaces } = before.map.sections.find((it) => it.id === id)!
    const party = before.start.includes(id) ? Math.min(spaces, before.heroes.length) : 0
    const roomy = withSpaces(before, [id], spaces - freeSpaces(before).get(id)! + party + 1)
    const level = placeEnemy(withType(roomy, TURRET), TURRET, id)
    return hackable(level, level.enemies.at(-1)!.name, answer)
  },
}

/** For an enemy that is there already, and that shoots but never moves. */
export const asTurret: Recipe = {
  label: 'Hackable Turret',
  note: 'A gun that the Heroes can take over',
  on: 'enemy',
  suits(level, name) {
    if (!canChange(level, name) || enemyCalled(level, name).reserve) return false
    const { attacks = [], tactics = [] } = typeOf(level, name)
    return attacks.length > 0 && tactics.every(({ move }) => moveTraitsOf(move).manner === 'stays')
  },
  ask: askForConsole,
  make: (level, { ids: [name], answer }) => hackable(level, name, answer),
}
