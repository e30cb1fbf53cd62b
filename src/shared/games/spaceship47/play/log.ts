// What happened in a game, in plain words.
import { capitalised, counted, listed, quoted } from '../../../base/text'
import { plainTextOf } from '../../../drawing/text/markdown'
import { NO_ROUTE } from '../../../map/routes'
import { plainLog, type LogLine as AnyLogLine } from '../../../play/rules'
import type { Ending, EnemyMove, GameEvent, Roll } from '../engine/events'
import type { Game, Mission } from '../engine/game'
import { linkStateText } from '../model/effect-kinds'
import { neededOf, objectiveText } from '../model/objective-kinds'
import type { EnemyType } from '../model/schema'
import { eventName, tacticsText } from '../model/words'

export type LogLine = AnyLogLine<Roll>

export function logLines(mission: Mission, events: readonly GameEvent[]): LogLine[] {
  return events.flatMap((event) => describe(mission, event))
}

/** Those of one step, which left the game as it is. */
export function stepLines(game: Game, events: readonly GameEvent[]): LogLine[] {
  const bonuses = events.at(-1)?.kind === 'end' ? bonusResults(game) : []
  return [
    ...logLines(game.mission, events),
    ...bonuses.map(({ text, isMet }) => line(`Bonus ${isMet ? 'met' : 'missed'}: ${text}.`)),
  ]
}

/** Only a win has any. */
export function bonusResults(game: Game): { text: string; isMet: boolean }[] {
  const { level, objectives } = game.mission
  return level.objectives.flatMap((it, at) =>
    it.bonus && game.outcome === 'won'
      ? { text: objectiveText(it), isMet: objectives[at](game) }
      : [],
  )
}

const line = (text: string, roll?: Roll): LogLine => ({ role: 'line', text, roll })
const detail = (text: string, roll?: Roll): LogLine => ({ role: 'detail', text, roll })

function describe(mission: Mission, it: GameEvent): LogLine | LogLine[] {
  const { level, board } = mission
  const who = (creature: number) => mission.creatures[creature].name
  const terrain = (number: number) => mission.terrain[number].name
  const failed = 'roll' in it && it.roll?.result === 'failure'

  switch (it.kind) {
    case 'round':
      return { role: 'round', text: `Round ${it.round}` }
    case 'arrangement':
      return { role: 'phase', text: 'The pieces are arranged by hand.' }
    case 'phase':
      return { role: 'phase', text: `${capitalised(it.phase)} phase` }
    case 'pass':
      return line(`${who(it.hero)} ${it.phase === 'movement' ? 'stays' : 'passes'}.`)
    case 'move': {
      const way = `from ${board.ids[it.from]} to ${board.ids[it.to]}`
      if (failed) return line(`${who(it.hero)} fails to cross ${way}, and stays.`, it.roll)
      return line(`${who(it.hero)} moves ${way}${it.ability ? ` (${it.ability})` : ''}.`, it.roll)
    }
    case 'attack': {
      const result = { failure: 'a miss', success: 'a hit', critical: 'a critical hit' }
      const attack = `${who(it.hero)} attacks ${who(it.target)} with ${it.weapon.name}`
      return line(`${attack}: ${result[it.roll.result]}.`, it.roll)
    }
    case 'throw': {
      const stray =
        it.lands === it.aim ? 'with nowhere to stray' : `landing in ${board.ids[it.lands]}`
      const thrown = `${who(it.hero)} throws ${it.weapon.name} at ${board.ids[it.aim]}`
      return line(`${thrown}: ${failed ? `a miss, ${stray}` : 'on target'}.`, it.roll)
    }
    case 'task': {
      const task = quoted(level.tasks[it.task].name)
      return line(`${who(it.hero)} ${failed ? 'fails at' : 'completes'} ${task}.`, it.roll)
    }
    case 'activation': {
      const { type } = mission.types[it.type]
      const [from, to] = [board.ids[it.from], board.ids[it.move.to]]
      const went = from === to ? `stays in ${to}` : `moves from ${from} to ${to}`
      return [
        line(`${who(it.enemy)} ${went}${moveReason(mission, it.from, it.move)}.`),
        detail(followedText(type, it.tactic)),
      ]
    }
    case 'aim': {
      if (it.hero === undefined) return detail('No Hero is in reach.')
      if (it.inReach.length === 1) return detail(`Only ${who(it.hero)} is in reach.`)
      const { target, quarry } = mission.types[it.type].tactics[it.tactic]
      if (it.hero === quarry) return detail(`${who(quarry)}, whom it hunts, is in reach.`)
      const tie = it.tied ? ', and first in the Heroes’ order' : ''
      return detail(`Of ${listed(it.inReach.map(who))}, ${who(it.hero)} is the ${target}${tie}.`)
    }
    case 'defence': {
      const result = failed ? 'is hit by' : 'avoids'
      return detail(`${who(it.hero)} ${result} its ${it.attack.name}.`, it.roll)
    }
    case 'damage': {
      const left = it.health > 0 ? ` and has ${it.health} health left` : ''
      return detail(`${who(it.creature)} takes ${it.amount} damage${left}.`)
    }
    case 'defeat':
      return detail(`${who(it.creature)} is defeated.`)
    case 'heal':
      return detail(`${who(it.creature)} regains ${it.amount} health and has ${it.health}.`)
    case 'power':
      return line(`${powerUse(mission, it)}${it.roll ? `: a ${it.roll.result}` : ''}.`, it.roll)
    case 'clearing': {
      const what = `${terrain(it.terrain)} from ${board.ids[it.section]}`
      return line(`${who(it.hero)} ${failed ? 'fails to clear' : 'clears'} ${what}.`, it.roll)
    }
    case 'chance':
      return line(
        `${who(it.enemy)} rolls for tactic ${it.tactic + 1}, which ${it.applies ? 'applies' : 'does not apply'}.`,
      )
    case 'armour':
      return detail(
        `The hit does ${Math.abs(it.change)} ${it.change > 0 ? 'more' : 'less'} to ${who(it.creature)}.`,
      )
    case 'status': {
      const { name } = mission.statuses[it.status]
      if (it.count === 0) return detail(`${who(it.creature)} loses ${name}.`)
      const verb = it.change === it.count ? 'gains' : 'now has'
      return detail(
        `${who(it.creature)} ${verb} ${name}${it.change === 1 && it.count === 1 ? '' : ` ×${it.count}`}.`,
      )
    }
    case 'suffering':
      return line(`${who(it.creature)} suffers from ${mission.statuses[it.status].name}.`)
    case 'exposure':
      return line(`${who(it.creature)} is caught by ${terrain(it.terrain)}.`)
    case 'spread':
      return line(`${terrain(it.terrain)} spreads.`)
    case 'terrain':
      return detail(
        `${terrain(it.terrain)} ${it.isPlaced ? 'is now in' : 'has gone from'} ${board.ids[it.section]}.`,
      )
    case 'table':
      return detail(
        `The table gives row ${it.row + 1} of ${it.rows.length}${it.rows[it.row].length > 0 ? '' : ': nothing happens'}.`,
      )
    case 'moved':
      return detail(
        `${who(it.creature)} is moved from ${board.ids[it.from]} to ${board.ids[it.to]}.`,
      )
    case 'gift':
      return detail(`${who(it.hero)} gets ${it.name}.`)
    case 'become':
      return detail(`${who(it.enemy)} becomes ${mission.types[it.type].type.name}.`)
    case 'extra':
      return detail(
        `${who(it.hero)} gets ${counted(it.count, 'more move or action', 'more moves or actions')} in this phase.`,
      )
    case 'countdown': {
      const event = level.events[it.event]
      return line(
        `${quoted(eventName(event, it.event))} is set off, and comes in ${counted(event.delay!, 'round')}.`,
      )
    }
    case 'tracker': {
      const { name, limit } = level.trackers[it.tracker]
      return line(
        `${name}: ${it.change > 0 ? 'rises' : 'falls'} to ${it.value}${limit ? ` of ${limit}` : ''}.`,
      )
    }
    case 'event': {
      const { name } = level.events[it.event]
      return line(name?.trim() ? `Event: ${name}` : eventName(level.events[it.event], it.event))
    }
    case 'say':
      return { role: 'story', text: plainTextOf(it.text) }
    case 'link':
      return detail(`${capitalised(linkStateText(level.map.links[it.link].between, it.state))}.`)
    case 'call':
      return detail(`${who(it.creature)} is called.`)
    case 'arrival':
      return line(`${who(it.creature)} arrives in ${board.ids[it.section]}.`)
    case 'end': {
      const outcome = it.ending.cause === 'objectives' ? 'Won' : 'Lost'
      return { role: 'end', text: `${outcome}. ${endingText(mission, it.ending)}` }
    }
  }
}

export function powerUse({ board, creatures }: Mission, it: GameEvent & { kind: 'power' }): string {
  const { name, aim = 'self' } = it.power
  const target = aim === 'section' ? board.ids[it.aim] : creatures[it.aim].name
  return `${creatures[it.hero].name} uses ${name}${aim === 'self' ? '' : ` on ${target}`}`
}

function followedText(type: EnemyType, tactic: number): string {
  return tactic < (type.tactics?.length ?? 0)
    ? `Tactic ${tactic + 1}: ${tacticsText(type)[tactic]}`
    : `No tactic applies: ${tacticsText({ ...type, tactics: [] })[0]}`
}

function distanceText(distance: number, waypoint: string | undefined): string {
  if (distance === NO_ROUTE) return waypoint ? 'no route there' : 'no route to a Hero'
  const links = counted(distance, 'link')
  if (waypoint) return distance === 0 ? 'now there' : `${links} to go`
  return distance === 0 ? 'in a Hero’s section' : `${links} from a Hero`
}

function moveReason({ board }: Mission, from: number, move: EnemyMove): string {
  const { reason, distance, waypoint, tied, to } = move
  if (reason === 'holds') return ''
  if (reason === 'in-reach') return ', as a Hero is already in reach'
  if (reason === 'quarry-in-reach') return ', as its quarry is already in reach'
  if (reason === 'cannot-move') return ', as it cannot move'
  const goal = waypoint === undefined ? undefined : board.ids[waypoint]
  const aims = {
    nearer: 'as near to the Heroes as it can get',
    further: 'as far from the Heroes as it can get',
    'further-in-reach': 'as far away as it can get with a Hero in reach',
    'towards-waypoint': `heading for ${goal}`,
    'towards-quarry': `after its quarry in ${goal}`,
  }
  const others = listed(tied.map((section) => board.ids[section]))
  const tie =
    others && `; a tie with ${others} goes to ${to === from ? 'staying' : 'the first letter'}`
  return `, ${aims[reason]} (${distanceText(distance, goal)}${tie})`
}

export function endingText({ level }: Mission, ending: Ending): string {
  switch (ending.cause) {
    case 'objectives':
      if (ending.text !== undefined) return ending.text || 'The mission is complete.'
      return neededOf(level.objectives).length > 1
        ? 'Every objective is met.'
        : 'The objective is met.'
    case 'party-defeated':
      return 'The whole party is defeated.'
    case 'event':
      return ending.text || 'An event ended the mission.'
    case 'tracker': {
      const { name, limit } = level.trackers[ending.tracker]
      return `${name} reached the limit of ${limit}.`
    }
  }
}

/** "Vision: black 3 9, white 7, red 11 2". */
export function rollText({ attribute, throws }: Roll): string {
  const shown = throws.map((dice) =>
    (['black', 'white', 'red'] as const)
      .map((colour) => [
        colour,
        ...dice.filter((die) => die.colour === colour).map((die) => die.face),
      ])
      .filter((parts) => parts.length > 1)
      .map((parts) => parts.join(' '))
      .join(', '),
  )
  return `${capitalised(attribute)}: ${shown.join('; tie re-rolled: ') || 'result set by hand'}`
}

export const logText = (lines: readonly LogLine[]): string => plainLog(lines, rollText)
