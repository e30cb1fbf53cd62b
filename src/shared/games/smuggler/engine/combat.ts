// The order of blaster fights and ship battles.
import { counted } from '../../../base/text'
import { TURRETS, type Station, type Turret } from '../model/terms'
import { action, result, type ActionContext } from './context'
import { next, rollOn, type Battle, type Game } from './game'
import { NONE } from './scenario'
import {
  bestFirst,
  bonusOf,
  canFight,
  combatants,
  crewAt,
  gunnerOf,
  isOut,
  REALLY_DAMAGED,
  skillOf,
} from './ship'

/** After this many turns the enemy leaves, so that a fight in which no one can hit still ends. */
const MOST_TURNS = 30

export function startFight({ game }: ActionContext, troopers: number): void {
  game.fight = { turn: 0, troopers, ready: [], stunned: [], target: NONE }
  next(game, { at: 'fight-turn' })
}

export function fightTurn({ game, report }: ActionContext): void {
  const fight = game.fight!
  if (fight.troopers === 0 || fight.turn === MOST_TURNS) {
    game.fight = undefined
    return report?.(result(fight.troopers === 0 ? 'The fight is won.' : 'The troopers give up.'))
  }
  fight.turn++
  fight.ready = combatants(game).filter((member) => !fight.stunned.includes(member))
  fight.stunned = []
  report?.(action(`Blaster fight, turn ${fight.turn}: ${counted(fight.troopers, 'trooper')}.`))
  next(game, { at: 'shoot' }, { at: 'troopers-fire', left: fight.troopers }, { at: 'fight-turn' })
}

/** Those of the lowest Blaster skill. */
export function easiestTargets(game: Game): number[] {
  const members = combatants(game)
  const lowest = Math.min(...members.map((member) => skillOf(game, member, 'blaster')))
  return members.filter((member) => skillOf(game, member, 'blaster') === lowest)
}

export function troopersFire({ game }: ActionContext, shots: number): void {
  const fight = game.fight!
  const left = Math.min(shots, fight.troopers)
  if (left === 0) return
  if (!game.crew.includes(fight.target)) {
    const targets = easiestTargets(game)
    if (targets.length > 1) return next(game, { at: 'expose' }, { at: 'troopers-fire', left })
    fight.target = targets[0]
  }
  const shot = rollOn('crewTarget', { member: fight.target })
  next(game, shot, { at: 'troopers-fire', left: left - 1 })
}

/** The best pilot flies, the best gunners take the turrets that work, and a useful co-pilot sits in. */
function firstStations(game: Game): Station[] {
  const stations = game.status.map((): Station => 'lounge')
  const idle = () => game.crew.filter((member) => stations[member] === 'lounge')
  stations[bestFirst(game, game.crew, 'piloting')[0]] = 'cockpit'
  for (const turret of TURRETS.filter((it) => !isOut(game, `${it}-turret`, REALLY_DAMAGED))) {
    const able = idle().filter((member) => canFight(game, member))
    const [gunner] = bestFirst(game, able, 'gunnery')
    if (gunner !== undefined) stations[gunner] = turret
  }
  const [second] = bestFirst(game, idle(), 'piloting')
  if (second !== undefined && bonusOf(game, second, 'piloting') > 0) stations[second] = 'cockpit'
  return stations
}

export function startBattle({ game }: ActionContext, count: number): void {
  const stations = firstStations(game)
  game.battle = {
    turn: 0,
    fighters: Array.from({ length: count }, () => ({ height: 'slot', side: 'fore', down: false })),
    stations,
    // So that anyone may take any station in the first turn.
    was: stations.map(() => 'lounge'),
    prepared: [],
    fired: [],
    remote: NONE,
    armour: game.levels.hull,
  }
  next(game, { at: 'battle-turn' })
}

export const fightersLeft = ({ fighters }: Battle): number[] =>
  fighters.flatMap(({ down }, at) => (down ? [] : at))

export function battleTurn({ game, report }: ActionContext): void {
  const battle = game.battle!
  const left = fightersLeft(battle)
  if (left.length === 0 || battle.turn === MOST_TURNS) {
    game.battle = undefined
    return report?.(result(left.length === 0 ? 'The battle is won.' : 'The fighters break off.'))
  }
  if (battle.turn++ > 0) {
    battle.was = battle.stations
    battle.prepared = TURRETS.flatMap((turret) =>
      battle.fired.includes(turret) ? [] : crewAt(game, turret),
    )
  }
  battle.fired = []
  battle.remote = NONE
  report?.(action(`Ship battle, turn ${battle.turn}: ${counted(left.length, 'fighter')}.`))
  const angles = left.map((fighter) => rollOn('angleOfAttack', { fighter }))
  next(game, ...angles, { at: 'guns' }, { at: 'fighters-fire', next: 0 }, { at: 'battle-turn' })
}

export function fightersFire({ game }: ActionContext, from: number): void {
  const fighter = fightersLeft(game.battle!).find((it) => it >= from)
  if (fighter === undefined) return
  next(game, rollOn('shipTarget', { fighter }), { at: 'fighters-fire', next: fighter + 1 })
}

/** Why that turret cannot fire at that fighter now, if it cannot. */
export function whyNotFire(game: Game, turret: Turret, fighter: number): string | undefined {
  const { fighters, fired, stations, remote } = game.battle!
  const gunner = gunnerOf(game, turret)
  if (!fighters[fighter] || fighters[fighter].down) return `There is no fighter ${fighter + 1}.`
  if (fired.includes(turret)) return `The ${turret} turret has fired this turn.`
  if (isOut(game, `${turret}-turret`, REALLY_DAMAGED))
    return `The ${turret} turret is Really Damaged.`
  if (gunner === NONE) return `There is no one to fire the ${turret} turret.`
  if (stations[gunner] === 'cockpit' && remote !== NONE)
    return 'Only one turret a turn can be fired from the cockpit.'
  const blind = turret === 'top' ? 'below' : 'above'
  return fighters[fighter].height === blind
    ? `The ${turret} turret cannot reach a fighter ${blind} the ship.`
    : undefined
}

export const canFire = (game: Game): boolean =>
  fightersLeft(game.battle!).some((fighter) =>
    TURRETS.some((turret) => !whyNotFire(game, turret, fighter)),
  )
