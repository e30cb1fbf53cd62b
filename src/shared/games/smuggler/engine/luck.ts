// What Luck could make of a roll, and a rough idea of which results are worth it.
import { meanOf, type Effect, type TableId } from '../model/tables'
import { componentOf, decisionOf, type Game, type Roll } from './game'
import { effectsOf, resultOf, rowsOf } from './odds'
import { CAPTAIN } from './scenario'
import {
  cannotMove,
  crewAt,
  exposedLoads,
  hiredCrew,
  isDamaged,
  perilOf,
  possiblePartners,
} from './ship'

export const MOST_CIRCLES = 2

/** Each other result within reach, by its cheapest shift. A shift's size is its cost in circles. */
export function shiftsOf(game: Game, roll: Roll, total: number) {
  const found = [{ shift: 0, result: resultOf(game, roll, total) }]
  for (let size = 1; size <= Math.min(game.luck, MOST_CIRCLES); size++) {
    for (const shift of [size, -size]) {
      const result = resultOf(game, roll, total + shift)
      if (!found.some((it) => it.result === result)) found.push({ shift, result })
    }
  }
  return found.slice(1)
}

/** The shifts on offer. There are none unless the game is waiting on Luck. */
export function luckOptions(game: Game) {
  const decision = decisionOf(game)
  if (decision?.at !== 'luck') return []
  const { roll, total } = decision
  const kept = worthOf(game, roll, resultOf(game, roll, total))
  return shiftsOf(game, roll, total).map(({ shift, result }) => {
    // How much better than keeping the roll, as a guess in credits. It only ever advises.
    const gain = worthOf(game, roll, result) - kept
    return { shift, result, gain, better: gain > 0 }
  })
}

const [FATAL, DEATH, WOUND, HIT, WANTED, DAY] = [100_000, 3000, 400, 500, 150, 600]

/** A guess in credits at what a result means to the player. */
export function worthOf(game: Game, roll: Roll, result: number): number {
  switch (roll.for) {
    case 'table':
      return effectsOf(game, roll.table, rowsOf(game, roll.table)[result]).reduce((sum, effect) => {
        const amount = meanOf(effect.amount, effect.dice)
        return sum + effectWorth(game, effect, amount, roll.table, roll.member)
      }, 0)
    case 'amount':
      return effectWorth(game, roll.effect, result, roll.source.table, roll.source.member)
    case 'repair':
      return result * componentOf(game, roll.component).price
    case 'heal':
      return result * WOUND
    case 'asteroids':
      return -result * HIT
    case 'pick':
      return roll.what === 'component' ? -dangerOf(game, result) : 0
  }
}

/** Only what a hit does besides needing repair, so that ordinary hits all count alike. */
function dangerOf(game: Game, component: number): number {
  const { part, price, cost } = componentOf(game, component)
  const level = game.damage[component] + 1
  const after = { ...game, damage: game.damage.with(component, level) }
  const inSpace = game.ship !== 'landed'
  if (perilOf(after) && inSpace) return FATAL
  const inside = inSpace && (part === 'cockpit' || part === 'lounge') ? crewAt(game, part) : []
  if (level > 1 && inside.includes(CAPTAIN)) return FATAL

  const spills = part !== 'lounge' || level > 1
  const lost = game.loads.filter(({ hold }) => spills && hold === component)
  return (
    inside.length * (level > 1 ? DEATH : WOUND) +
    lost.reduce((sum, { pays, dice }) => sum + DAY + meanOf(pays, dice), 0) +
    (cannotMove(after) && !cannotMove(game) ? DAY + Math.min(price, 4 * cost) : 0)
  )
}

function effectWorth(
  game: Game,
  effect: Effect,
  amount: number,
  table: TableId,
  member = CAPTAIN,
): number {
  const { cost = 0, wanted = 0, part } = effect
  switch (effect.kind) {
    case 'job':
      return 2 * amount - wanted * WANTED
    case 'goods':
      return amount - cost - wanted * WANTED
    case 'credits':
      return amount
    case 'debt':
      return -amount
    case 'bribe':
      return -cost * (1 + game.wanted[game.at])
    case 'wanted':
      return -Math.max(amount, -game.wanted[game.at]) * WANTED
    case 'heat':
      return -amount * 30
    case 'search':
      return -exposedLoads(game).length * 2000
    case 'contact':
      return amount * 60
    case 'luck':
      return amount * 300
    case 'points':
    case 'notoriety':
      return amount * 1000
    case 'stun':
      return -WOUND / 2
    case 'wound':
      return -amount * WOUND
    case 'kill':
      if (table === 'trooperTarget') return Math.min(amount, game.fight?.troopers ?? 1) * HIT
      if (table === 'fighterTarget') return HIT
      return member === CAPTAIN ? -FATAL : -DEATH
    case 'quit':
      return hiredCrew(game).length > 0 ? -1000 : 0
    case 'partner':
      return possiblePartners(game).length > 0 ? 1500 : 0
    case 'damage':
      return part
        ? -(game.scenario.parts[part].some((it) => game.damage[it] === 0) ? HIT : 0)
        : -amount * HIT
    case 'repair':
      return isDamaged(game) ? amount * HIT : 0
    case 'asteroids':
      return -2 * HIT
    case 'troopers':
    case 'fighters':
      return -amount * 1200
    case 'grounded':
      return (-amount * DAY) / 2
    case 'delay':
      return -amount * DAY
    case 'misjump':
      return -DAY * (1 + game.loads.length)
    case 'roll':
      return effect.table === 'cards' ? 0 : -DEATH
    // These only offer a choice, or set the scene.
    case 'buy-luck':
    case 'buy-pardon':
    case 'angle':
      return 0
  }
}
