// What happened in a game, in plain words.
import { counted, listed } from '../../../base/text'
import { linkKey } from '../../../map/letters'
import { plainLog, type LogLine as AnyLogLine } from '../../../play/rules'
import type { GameEvent, Roll } from '../engine/events'
import type { Station } from '../engine/station'
import { LIVES, woundText } from '../model/numbers'

type LogLine = AnyLogLine<Roll>

export function logLines(station: Station, events: readonly GameEvent[]): LogLine[] {
  return events.map((event) => describe(station, event))
}

const line = (text: string, roll?: Roll): LogLine => ({ role: 'line', text, ...(roll && { roll }) })
const detail = (text: string): LogLine => ({ role: 'detail', text })

const ATTACKS = {
  blaster: 'shoots at',
  sabre: 'swings a sabre at',
  detonator: 'throws a detonator at',
}
const PACES = { walk: 'walks', run: 'runs', flee: 'breaks off' }

function describe(station: Station, it: GameEvent): LogLine {
  const { level, board, heroes, enemies } = station
  const hero = 'hero' in it ? heroes[it.hero] : ''
  const enemy = 'enemy' in it ? enemies[it.enemy].name : ''
  const attempt = (roll: Roll, does: string, toDo: string, what: string) =>
    line(`${hero} ${roll.success ? does : `fails to ${toDo}`} ${what}.`, roll)
  const state = (wounds: number, lives: number) => woundText(wounds, lives).toLowerCase()

  switch (it.kind) {
    case 'turn':
      return { role: 'round', text: `Turn ${it.round}${heroes.length > 1 ? `: ${hero}` : ''}` }
    case 'pace':
      return line(`${hero} ${PACES[it.pace]}: ${counted(it.roll.total, 'space')}.`, it.roll)
    case 'move':
      return line(`${hero} moves from ${board.ids[it.from]} to ${board.ids[it.to]}.`)
    case 'wait':
      return line(`${hero} has nowhere to go, and stays.`)
    case 'pick-up':
      return detail(`${hero} picks up a ${it.what}.`)
    case 'control-room':
      return line(`${hero} reaches the control room.`)
    case 'door': {
      const door = it.link === station.hangarDoor ? 'hangar door' : 'door'
      return detail(`The ${door} ${linkKey(level.map.links[it.link].between)} opens.`)
    }
    case 'aboard':
      return line(`${hero} boards the ship.`)
    case 'fight': {
      const met = listed(it.enemies.map((each) => enemies[each].name))
      return line(it.ran ? `${hero} runs into ${met}, and goes last.` : `${hero} meets ${met}.`)
    }
    case 'initiative':
      return line(`${hero} rolls ${it.roll.total} to go first.`, it.roll)
    case 'enemy-initiative':
      return line(
        `${enemy} rolls ${it.roll.total}, and goes ${it.first ? 'before' : 'after'} ${hero}.`,
        it.roll,
      )
    case 'got-away':
      return detail(`${hero} gets away from ${enemy}.`)
    case 'out-of-reach':
      return line(`${enemy} cannot reach ${hero}.`)
    case 'attack':
    case 'enemy-attack': {
      const [by, at] = it.kind === 'attack' ? [hero, enemy] : [enemy, hero]
      const range = it.weapon === 'blaster' ? ` from ${counted(it.distance, 'space')}` : ''
      const result = it.roll.success ? 'a hit' : 'a miss'
      return line(`${by} ${ATTACKS[it.weapon]} ${at}${range}: ${result}.`, it.roll)
    }
    case 'hero-hurt':
      return detail(`${hero} is ${state(it.wounds, LIVES.hero)}.`)
    case 'enemy-hurt':
      return detail(`${enemy} is ${state(it.wounds, enemies[it.enemy].lives)}.`)
    case 'healed':
      return detail(`The ${it.by === 'droid' ? 'medical droid' : 'medpac'} makes ${hero} healthy.`)
    case 'medpac':
      return attempt(it.roll, 'uses', 'use', 'a medpac')
    case 'hotwire':
      return attempt(it.roll, 'hotwires', 'hotwire', 'the blast door')
    case 'repair':
      return attempt(it.roll, 'repairs', 'repair', 'the medical droid')
    case 'hack':
      return attempt(it.roll, 'hacks', 'hack', station.computers[it.computer].name)
    case 'shut-down':
      return detail(`${enemy} shuts down.`)
    case 'end':
      return {
        role: 'end',
        text: it.outcome === 'won' ? 'The ship flies free. You win!' : 'The escape has failed.',
      }
  }
}

/** "3 + 4 = 7, needing 7 or more". */
export function rollText({ faces, total, needs }: Roll): string {
  const bonus = faces.reduce((rest, face) => rest - face, total)
  const parts = bonus > 0 ? [...faces, `${bonus} for running`] : faces
  const sum = parts.length > 1 ? `${parts.join(' + ')} = ${total}` : `${total}`
  return needs === undefined ? sum : `${sum}, needing ${needs} or more`
}

export const logText = (lines: readonly LogLine[]): string => plainLog(lines, rollText)
