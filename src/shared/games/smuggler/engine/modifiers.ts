// What is added to each roll, and why.
import { capitalised } from '../../../base/text'
import { SYSTEM_TYPES, type Part, type Skill } from '../model/terms'
import { PART_TEXTS } from '../model/words'
import type { Modifier } from './context'
import type { Game, Roll, TableRoll } from './game'
import { NONE } from './lanes'
import { CAPTAIN } from './scenario'
import { crewAt, damageTo, inPort, isOut, skillOf, workingOf } from './ship'

const PREPARED = 2
const NO_PILOT = 2

const by = (why: string, amount: number): Modifier => ({ why, amount })
const against = (modifiers: Modifier[]) => modifiers.map(({ why, amount }) => by(why, -amount))
const broken = (game: Game, part: Part) => by(PART_TEXTS[part].name, -damageTo(game, part))

function pooled(game: Game, who: readonly number[], skill: Skill): Modifier[] {
  let [levels, wounds] = [0, 0]
  for (const member of who) {
    levels += skillOf(game, member, skill)
    wounds += game.wounds[member]
  }
  return [by(capitalised(skill), levels), by('wounds', -wounds)]
}

function piloting(game: Game): Modifier[] {
  const remote = game.battle?.remote ?? NONE
  // No one may help a pilot who is also firing a turret.
  const isRemote = game.crew.includes(remote)
  const pilots = isRemote ? [remote] : crewAt(game, 'cockpit')
  return [
    ...pooled(game, pilots, 'piloting'),
    by('remote turret', isRemote ? -1 : 0),
    by('no pilot', pilots.length === 0 ? -NO_PILOT : 0),
    broken(game, 'cockpit'),
    broken(game, 'lateral-control'),
  ]
}

function suspicion(game: Game): Modifier[] {
  const scoring = game.scenario.parts.scoring.length - workingOf(game, 'scoring').length
  return [
    by('Wanted', game.wanted[game.at]),
    by(PART_TEXTS.scoring.name, scoring),
    by('today’s events', game.heat),
    ...against(pooled(game, game.crew, 'cunning')),
  ]
}

function gunnery(game: Game, { who = [], turret = 'top' }: TableRoll): Modifier[] {
  const { stations, prepared } = game.battle!
  const isRemote = stations[who[0]] === 'cockpit'
  const part = `${turret}-turret` as const
  return [
    ...pooled(game, who, 'gunnery'),
    by('Guns', game.levels.guns),
    by('remote turret', isRemote ? -1 : 0),
    by('Prepared', !isRemote && prepared.includes(who[0]) ? PREPARED : 0),
    by(PART_TEXTS[part].name, isOut(game, part) ? -1 : 0),
    broken(game, 'life-support'),
  ]
}

function onTable(game: Game, roll: TableRoll): Modifier[] {
  const { table, who = [], member = CAPTAIN, fighter = 0 } = roll
  const { levels } = game
  switch (table) {
    case 'cargo':
    case 'contraband':
    case 'passage':
      return [
        ...pooled(game, who, 'charisma'),
        by('notoriety', table === 'contraband' ? game.notoriety : 0),
        by('contact', game.contact),
      ]
    case 'portEntanglement':
      return suspicion(game)
    case 'spaceEntanglement':
      return [...suspicion(game), by('Engines', -levels.engines)]
    case 'duel':
      return pooled(game, [CAPTAIN], 'blaster')
    case 'cards':
      return pooled(game, [CAPTAIN], 'cunning')
    case 'trooperTarget':
      return pooled(game, who, 'blaster')
    case 'crewTarget':
      return [by('Blaster', -skillOf(game, member, 'blaster'))]
    case 'fighterTarget':
      return gunnery(game, roll)
    case 'shipTarget':
      return against([
        ...piloting(game),
        by('Shields', levels.shields),
        broken(game, `${game.battle!.fighters[fighter].side}-shield`),
        broken(game, 'sublight'),
      ])
    case 'safeRun':
    case 'intenseRun':
    case 'foolhardyRun':
      return [
        ...piloting(game),
        by('Engines', levels.engines),
        broken(game, 'computer'),
        broken(game, 'life-support'),
      ]
    default:
      return []
  }
}

function local({ scenario, at }: Game, { table }: TableRoll): Modifier[] {
  const { modifiers } = scenario.level.tables[table]
  const { types } = scenario.systems[at]
  if (!modifiers || !types) return []
  return SYSTEM_TYPES.filter((type) => types.includes(type)).map((type) =>
    by(capitalised(type), modifiers[type] ?? 0),
  )
}

function workshop(game: Game): Modifier[] {
  const { wildernessRepair, adriftRepair } = game.scenario.level.rolls
  if (game.ship === 'adrift')
    return [by('Dead in Space', adriftRepair), broken(game, 'life-support')]
  return inPort(game) ? [] : [by('Wilderness', wildernessRepair)]
}

function allOf(game: Game, roll: Roll): Modifier[] {
  switch (roll.for) {
    case 'table':
      return [...onTable(game, roll), ...local(game, roll)]
    case 'repair':
      return [
        ...pooled(game, roll.who, 'repair'),
        by('extra credits', roll.extra),
        broken(game, 'storage'),
        ...workshop(game),
      ]
    case 'heal':
      // Wounds do not count here, or the number that the rules give would never be enough.
      return [by('extra credits', roll.extra)]
    case 'asteroids':
      return [
        ...piloting(game),
        by('Hull', game.levels.hull),
        by('Shields', game.levels.shields),
        by(
          'working shields',
          workingOf(game, 'fore-shield').length + workingOf(game, 'aft-shield').length,
        ),
        broken(game, 'life-support'),
      ]
    default:
      return []
  }
}

/** What that roll would get if it were made now. */
export const modifiersOf = (game: Game, roll: Roll): Modifier[] =>
  allOf(game, roll).filter(({ amount }) => amount !== 0)

export const sumOf = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { amount }) => sum + amount, 0)

export const modifierOf = (game: Game, roll: Roll): number => sumOf(allOf(game, roll))
