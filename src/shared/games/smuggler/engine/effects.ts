// What each effect of a table's row does.
import { counted } from '../../../base/text'
import { EFFECTS } from '../model/effect-kinds'
import type { Effect } from '../model/tables'
import { LOAD_KINDS } from '../model/terms'
import { startBattle, startFight } from './combat'
import { result, type ActionContext } from './context'
import { ASTEROIDS, loseDays } from './days'
import {
  componentOf,
  nameOf,
  next,
  rollOn,
  systemNameOf,
  type Fighter,
  type Game,
  type Lot,
  type PickRoll,
  type Source,
} from './game'
import { damage, kill, leave, mend, wound } from './harm'
import { loseLoad } from './loads'
import { isEntanglement } from './odds'
import { CAPTAIN, destinationsFrom, isPlanet, NONE } from './scenario'
import { exposedLoads, hiredCrew, isDamaged, possiblePartners, workingOf } from './ship'

/** Rolls first for its amount, if that takes dice. Goods are rolled for when they are sold. */
export function beginEffect(context: ActionContext, effect: Effect, source: Source): void {
  const { kind, dice, part, amount = 1 } = effect
  const isRolled =
    dice && EFFECTS[kind].fields.dice && kind !== 'goods' && !(kind === 'damage' && part)
  if (isRolled) next(context.game, { at: 'roll', roll: { for: 'amount', effect, source } })
  else applyEffect(context, effect, amount, source)
}

function pick(game: Game, roll: PickRoll): void {
  if (roll.among.length > 0) next(game, { at: 'roll', roll })
}

export function quit(context: ActionContext, member: number): void {
  leave(context, member, 'gone')
  context.report?.(result(`${nameOf(context.game, member)} quits.`))
}

function changeFighter({ battle }: Game, fighter = 0, change: Partial<Fighter>): void {
  battle!.fighters = battle!.fighters.with(fighter, { ...battle!.fighters[fighter], ...change })
}

function offer(
  { game, report }: ActionContext,
  effect: Effect,
  pays: number,
  { table, name }: Source,
): void {
  const among = destinationsFrom(game.scenario, game.at)
  if (among.length === 0) return report?.(result('There is nowhere to take it.'))
  const kind = LOAD_KINDS.find((it) => it === table)!
  const lot: Lot = { name, kind, to: NONE, cost: 0, pays, wanted: effect.wanted ?? 0 }
  if (effect.kind === 'job') pick(game, { for: 'pick', what: 'destination', among, lot })
  else next(game, { at: 'offer', lot: { ...lot, cost: effect.cost ?? 0, dice: effect.dice } })
}

function slay(
  context: ActionContext,
  amount: number,
  { table, member = CAPTAIN, fighter }: Source,
): void {
  const { game } = context
  if (table === 'trooperTarget') {
    const down = Math.min(amount, game.fight!.troopers)
    game.fight!.troopers -= down
    game.tally.troopers += down
  } else if (table === 'fighterTarget') {
    if (!game.battle!.fighters[fighter!].down) game.tally.fighters++
    changeFighter(game, fighter, { down: true })
  } else if (game.crew.includes(member)) kill(context, member)
}

/** The dearest first. */
function repairFree(context: ActionContext, count: number): void {
  const { game } = context
  for (let left = count; left > 0 && isDamaged(game); left--) {
    const prices = game.damage.map((level, it) => (level > 0 ? componentOf(game, it).price : -1))
    mend(context, prices.indexOf(Math.max(...prices)))
  }
}

export function applyEffect(
  context: ActionContext,
  effect: Effect,
  amount: number,
  source: Source,
): void {
  const { game, report } = context
  const { name, table, member = CAPTAIN } = source
  const { cost = 0, part, height = 'slot', side = 'fore' } = effect
  switch (effect.kind) {
    case 'job':
    case 'goods':
      return offer(context, effect, amount, source)
    case 'credits':
      game.credits += amount
      return
    case 'debt': {
      const otherwise = rollOn(isEntanglement(table) ? 'unpaidFine' : 'unpaidDebt')
      return next(game, { at: 'debt', name, amount, otherwise })
    }
    case 'bribe': {
      const otherwise = { at: 'effect', effect: { kind: 'heat', amount }, source } as const
      return next(game, { at: 'debt', name, amount: cost * (1 + game.wanted[game.at]), otherwise })
    }
    case 'wanted':
      game.wanted[game.at] = Math.max(0, game.wanted[game.at] + amount)
      return report?.(
        result(`${systemNameOf(game)} has ${counted(game.wanted[game.at], 'Wanted counter')}.`),
      )
    case 'heat':
    case 'contact':
    case 'luck':
    case 'notoriety':
      game[effect.kind] += amount
      return
    case 'points':
      game.points += amount
      return next(game, { at: 'spend' })
    case 'search':
      return exposedLoads(game).forEach((load) => loseLoad(context, load, 'Seized'))
    case 'buy-luck':
      return next(game, { at: 'sale', what: 'luck', cost })
    case 'buy-pardon':
      return next(game, { at: 'sale', what: 'pardon', cost })
    case 'stun':
      game.fight!.stunned = [...game.fight!.stunned, member]
      return
    case 'wound':
      return amount > 0 && game.crew.includes(member) ? wound(context, member, amount) : undefined
    case 'kill':
      return slay(context, amount, source)
    case 'quit':
      if (member !== CAPTAIN) return game.crew.includes(member) ? quit(context, member) : undefined
      if (hiredCrew(game).length === 0) report?.(result('There is no hired crew to quit.'))
      return pick(game, { for: 'pick', what: 'quitter', among: hiredCrew(game) })
    case 'partner':
      if (possiblePartners(game).length > 0) return next(game, { at: 'partner' })
      return report?.(result('No one here is free to join.'))
    case 'damage':
      if (!part) return next(game, { at: 'hits', left: amount })
      for (const component of workingOf(game, part))
        if (game.outcome === 'playing') damage(context, component)
      return
    case 'repair':
      return repairFree(context, amount)
    case 'asteroids':
      return next(game, ASTEROIDS)
    case 'troopers':
      return amount > 0 ? startFight(context, amount) : undefined
    case 'fighters':
      return amount > 0 ? startBattle(context, amount) : undefined
    case 'angle':
      return changeFighter(game, source.fighter, { height, side })
    case 'grounded':
      game.groundedUntil = Math.max(game.groundedUntil, game.round + amount)
      return
    case 'delay':
      return loseDays(context, amount)
    case 'misjump': {
      const among = game.scenario.lanes.exits[game.at].filter((it) => isPlanet(game.scenario, it))
      return pick(game, { for: 'pick', what: 'misjump', among })
    }
    case 'roll':
      return next(game, rollOn(effect.table ?? 'duel'))
    default:
      effect.kind satisfies never
  }
}
