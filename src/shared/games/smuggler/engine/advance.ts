// Works through the pending steps until one needs an action: making rolls, waiting on Luck, and acting on the results.
import { capitalised } from '../../../base/text'
import { SIDES } from '../../../play/dice-actions'
import { highOf } from '../model/tables'
import { DARINGS, IMPROVEMENTS, LOAD_KINDS, type Improvement } from '../model/terms'
import { battleTurn, canFire, fightersFire, fightTurn, troopersFire } from './combat'
import { throwDie, type ActionContext } from './context'
import { approach, landing, leg, morning, night } from './days'
import { applyEffect, beginEffect, quit } from './effects'
import {
  next,
  type Automatic,
  type Game,
  type Pending,
  type PickRoll,
  type Roll,
  type TableRoll,
} from './game'
import { damage, mend, takeHits } from './harm'
import { shiftsOf } from './luck'
import {
  diceOf,
  effectsOf,
  firstKey,
  modifiersOf,
  needsOf,
  resultOf,
  resultText,
  rollTitle,
  rowsOf,
  sumOf,
} from './odds'
import { canDo } from './ship'

/** With only one possible result, no dice are thrown. */
function isForegone(game: Game, roll: Roll): boolean {
  if (roll.for === 'pick') return roll.among.length === 1
  return roll.for === 'table' && rowsOf(game, roll.table).length === 1
}

/**
 * The dice are read as digits, with all ones as 0, and counted round the list.
 * They are thrown again if they fall in a last, partial lap, so that all are equally likely.
 */
function throwPick(context: ActionContext, roll: PickRoll): number {
  const [dice, count] = [diceOf(roll), roll.among.length]
  for (;;) {
    let number = 0
    for (let die = 0; die < dice; die++) number = number * SIDES + throwDie(context) - 1
    if (number < SIDES ** dice - (SIDES ** dice % count)) return number % count
  }
}

export function makeRoll(context: ActionContext, roll: Roll): void {
  const { game, report } = context
  if (isForegone(game, roll)) {
    report?.({ kind: 'roll', text: `${rollTitle(game, roll)}.` })
    return settle(context, roll, 0)
  }
  const modifiers = modifiersOf(game, roll)
  let total = sumOf(modifiers)
  if (roll.for === 'pick') total = throwPick(context, roll)
  else for (let die = diceOf(roll); die > 0; die--) total += throwDie(context)
  report?.({
    kind: 'roll',
    text: `${rollTitle(game, roll)}.`,
    roll: {
      faces: [...context.rolled!],
      modifiers,
      total: roll.for === 'pick' ? undefined : total,
      needs: needsOf(game, roll),
    },
  })
  if (game.luck > 0 && shiftsOf(game, roll, total).length > 0)
    next(game, { at: 'luck', roll, total })
  else settle(context, roll, total)
}

export function settle(context: ActionContext, roll: Roll, total: number): void {
  const { game, report } = context
  const result = resultOf(game, roll, total)
  report?.({
    kind: 'result',
    text: `${capitalised(resultText(game, roll, result))}.`,
    ...(roll.for === 'table' && { row: { table: roll.table, index: result } }),
  })
  switch (roll.for) {
    case 'table':
      return settleRow(game, roll, result)
    case 'pick':
      return settlePick(context, roll, result)
    case 'amount':
      return applyEffect(context, roll.effect, result, roll.source)
    case 'asteroids':
      return next(game, { at: 'hits', left: result })
    case 'repair':
      return result ? mend(context, roll.component) : undefined
    case 'heal':
      game.wounds[roll.member] -= result
  }
}

function settleRow(game: Game, { table, member, fighter }: TableRoll, index: number): void {
  const rows = rowsOf(game, table)
  const row = rows[index]
  const effects = effectsOf(game, table, row)
  if (effects.some(({ once }) => once)) game.firsts = [...game.firsts, firstKey(table, row)]
  if (LOAD_KINDS.some((kind) => kind === table)) game.contact = 0
  if (table.endsWith('Run')) {
    const daring = DARINGS.findIndex((it) => table === `${it}Run`)
    const { tally } = game
    tally.run = Math.max(tally.run, daring)
    if (rows.every((it) => highOf(it) <= highOf(row)))
      tally.bestRun = Math.max(tally.bestRun, daring)
  }
  const source = { table, name: row.name, member, fighter }
  next(game, ...effects.map((effect) => ({ at: 'effect' as const, effect, source })))
}

function settlePick(context: ActionContext, roll: PickRoll, picked: number): void {
  const { game } = context
  if (roll.what === 'destination') {
    const pays = roll.lot.pays * game.scenario.lanes.distance(game.at, picked)
    next(game, { at: 'offer', lot: { ...roll.lot, to: picked, pays } })
  } else if (roll.what === 'component') damage(context, picked)
  else if (roll.what === 'quitter') quit(context, picked)
  else game.at = picked
}

export function canImprove({ scenario, levels, points }: Game, what: Improvement): boolean {
  const price = scenario.level.sheet.prices[what]
  return points >= price.points && levels[what] < price.most
}

/** False for a step that runs by itself, and for a decision with nothing left in it. */
function waits(game: Game, pending: Pending): boolean {
  switch (pending.at) {
    case 'start':
    case 'plan':
    case 'costs':
    case 'partner':
    case 'daring':
    case 'expose':
    case 'offer':
    case 'luck':
      return true
    case 'spend':
      return IMPROVEMENTS.some((what) => canImprove(game, what))
    case 'work':
      return game.crew.some(
        (member) => game.tasks[member] && canDo(game, member, game.tasks[member]),
      )
    case 'shoot':
      return game.fight!.troopers > 0 && game.fight!.ready.length > 0
    case 'guns':
      return game.battle!.fired.length === 0 || canFire(game)
    case 'debt':
      return pending.amount > 0
    case 'sale':
      return game.credits >= pending.cost && (pending.what === 'luck' || game.wanted[game.at] > 0)
    case 'roll':
      return !isForegone(game, pending.roll)
    default:
      pending satisfies Automatic
      return false
  }
}

function run(context: ActionContext, pending: Pending): void {
  switch (pending.at) {
    case 'morning':
      return morning(context)
    case 'night':
      return night(context)
    case 'leg':
      return leg(context, pending.route, pending.index)
    case 'approach':
      return approach(context)
    case 'landing':
      return landing(context)
    case 'effect':
      return beginEffect(context, pending.effect, pending.source)
    case 'hits':
      return takeHits(context, pending.left)
    case 'fight-turn':
      return fightTurn(context)
    case 'troopers-fire':
      return troopersFire(context, pending.left)
    case 'battle-turn':
      return battleTurn(context)
    case 'fighters-fire':
      return fightersFire(context, pending.next)
    case 'roll':
      return makeRoll(context, pending.roll)
    case 'work':
      context.game.tasks.fill(undefined)
  }
}

export function advance(context: ActionContext): void {
  const { game } = context
  while (game.outcome === 'playing') {
    if (waits(game, game.stack[game.stack.length - 1])) return
    run(context, game.stack.pop()!)
  }
  game.stack = []
}
