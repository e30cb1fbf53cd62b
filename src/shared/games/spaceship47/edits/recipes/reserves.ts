// Recipes for enemies who arrive later.
import { unique } from '../../../../base/lists'
import { listed, quoted } from '../../../../base/text'
import { append, setField } from '../../../../format/edits'
import { conditionText, type Condition } from '../../model/condition-kinds'
import { ENEMY_TYPES } from '../../model/presets'
import type { Level } from '../../model/schema'
import { eventText } from '../../model/words'
import { addEnemyType } from '../add'
import { nextEnemyName } from '../creatures'
import { alarmOf, canChange, isCalledInWaves, retyped, typeOf, withVariant } from './enemies'
import {
  addEvent,
  askWhere,
  enemyCalled,
  enemyPath,
  lastOf,
  typeCalled,
  withSpaces,
  type Made,
  type Recipe,
} from './recipe'

const FIGURES = 2
const ROUNDS_BETWEEN_WAVES = 2

export const withType = (level: Level, name: string): Level =>
  typeCalled(level, name)
    ? level
    : addEnemyType(
        level,
        ENEMY_TYPES.find((it) => it.name === name)!,
      )

const askWho = (level: Level, text: string) => ({
  text,
  answers: unique([...level.enemyTypes, ...ENEMY_TYPES].map(({ name }) => name)),
})

function withReserves(before: Level, type: string, section: string) {
  let level = before
  for (let figure = 0; figure < FIGURES; figure++) {
    const name = nextEnemyName(level, type)
    level = append(level, ['enemies'], { name, type, section, reserve: true })
  }
  return { level, names: level.enemies.slice(-FIGURES).map(({ name }) => name) }
}

const onAlarm = (level: Level): Condition => ({ tracker: alarmOf(level) })

/** With no enemy on the map at first, “Defeat every enemy” would hold at once, so it names them. */
function withFoesNamed(level: Level, enemies: string[]): Level {
  if (level.enemies.some(({ reserve, minHeroes = 1 }) => !reserve && minHeroes === 1)) return level
  const at = level.objectives.findIndex((it) => it.kind === 'defeat' && !it.enemies?.length)
  const standing = level.enemies.flatMap(({ name, reserve }) => (reserve ? [] : name))
  return at < 0 ? level : setField(level, ['objectives', at, 'enemies'], [...standing, ...enemies])
}

/** Those reserves arrive when a Hero comes to `trigger`, or with none, when the alarm sounds. */
function withAmbush(before: Level, names: string[], trigger?: string): Made {
  const { section } = enemyCalled(before, names[0])
  // A wave would take them for its own spare figures.
  let level = names.reduce((next, name) => {
    const type = typeOf(next, name)
    return isCalledInWaves(next, type.name) ? retyped(next, name, 'Lurking', type) : next
  }, before)
  level = withSpaces(
    withFoesNamed(level, names),
    [section],
    names.length + Number(trigger === section),
  )
  const isAtOnce = trigger !== undefined && level.start.includes(trigger)
  const entered = { ...(isAtOnce && { round: 2 }), heroIn: [trigger!] }
  const when = trigger === undefined ? onAlarm(level) : entered
  level = addEvent(level, { name: 'Ambush', when, then: names.map((spawn) => ({ spawn })) })
  return {
    level,
    news: `When ${conditionText(when)}, ${listed(names)} will appear in ${section}. The event ${quoted(level.events.at(-1)!.name!)} is on the Mission tab.`,
    path: lastOf(level, 'events'),
  }
}

export const ambush: Recipe = {
  label: 'Ambush',
  note: 'Enemies who appear when a Hero enters',
  on: 'section',
  canWaitForAlarm: true,
  ask: (level, id) => askWho(level, `Who lies in wait in ${id}?`),
  make(before, { ids: [section], answer: type, waitsForAlarm }) {
    const { level, names } = withReserves(withType(before, type), type, section)
    return withAmbush(level, names, waitsForAlarm ? undefined : section)
  },
}

export const ambushBy: Recipe = {
  label: 'Ambush',
  note: 'Stays hidden until a Hero sets it off',
  on: 'enemy',
  suits: canChange,
  ask: (level, name) => askWhere(level, `Where does a Hero set off ${name}?`),
  make: (level, { ids: [name], answer }) =>
    withAmbush(setField(level, [...enemyPath(level, name), 'reserve'], true), [name], answer),
}

export const waves: Recipe = {
  label: 'Waves from Here',
  note: 'Enemies who keep coming',
  on: 'section',
  canWaitForAlarm: true,
  ask: (level, id) => askWho(level, `Who keeps coming from ${id}?`),
  make(before, { ids: [section], answer, waitsForAlarm }) {
    // A wave brings back any defeated enemy of its type, so it needs a type to itself.
    const isShared =
      before.enemies.some(({ type }) => type === answer) && !isCalledInWaves(before, answer)
    const { level: typed, name: wave } = isShared
      ? withVariant(before, 'Incoming', typeCalled(before, answer)!)
      : { level: withType(before, answer), name: answer }
    const level = addEvent(withReserves(typed, wave, section).level, {
      name: 'Waves',
      ...(waitsForAlarm && { when: onAlarm(before) }),
      repeat: true,
      every: ROUNDS_BETWEEN_WAVES,
      then: [{ wave, section }],
    })
    const event = level.events.at(-1)!
    return {
      level,
      news: `${eventText(event)} It has ${FIGURES} figures. The event ${quoted(event.name!)} is on the Mission tab.`,
      path: lastOf(level, 'events'),
    }
  },
}
