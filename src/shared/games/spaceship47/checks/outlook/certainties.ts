// What is true of a condition in every game, whatever the dice and the players do.
import { tacticKey } from '../../../../level/review'
import { enemyHealth } from '../../model/defaults'
import type { Condition } from '../../model/script-schema'
import { endOfRound, startOfRound, type Facts } from './facts'

/** Keeps the work in proportion, however long a list of conditions or tactics is. */
export const MOST_COMPARED = 30

const latest = (times: number[]) => times.reduce((a, b) => Math.max(a, b), 0)
const soonest = (times: number[]) => times.reduce((a, b) => Math.min(a, b), Infinity)

/** The time from which it always holds, or Infinity. A half is the very end of a round. */
export function surelyHoldsFrom(facts: Facts, when: Condition = {}): number {
  const { round = 0, tracker, enemiesAtMost, wounded, any, all = [], not } = when
  const { heroIn, enemyIn, done, defeated, healthAtMost, heroWithin } = when
  const isOpen =
    (heroIn ?? enemyIn ?? done ?? defeated ?? healthAtMost ?? heroWithin) !== undefined ||
    (enemiesAtMost !== undefined && enemiesAtMost < facts.enemies.size) ||
    (wounded && wounded.healthAtMost < fullHealth(facts, wounded.name))
  if (isOpen) return Infinity
  return latest([
    startOfRound(round),
    tracker ? surelyReaches(facts, tracker.name, tracker.atLeast) : 0,
    any ? soonest(any.map((each) => surelyHoldsFrom(facts, each))) : 0,
    not ? surelyFailsFrom(facts, not) : 0,
    ...all.map((each) => surelyHoldsFrom(facts, each)),
  ])
}

/** The time from which it never holds, or Infinity. */
export function surelyFailsFrom(facts: Facts, { any, all = [], not }: Condition): number {
  return soonest([
    any ? latest(any.map((each) => surelyFailsFrom(facts, each))) : Infinity,
    not ? surelyHoldsFrom(facts, not) : Infinity,
    ...all.map((each) => surelyFailsFrom(facts, each)),
  ])
}

function surelyReaches(facts: Facts, name: string, least: number): number {
  const { perRound, changes } = facts.trackers.get(name)!
  if (least === 0) return 0
  if (!perRound || changes.some(({ loss }) => loss > 0)) return Infinity
  return endOfRound(Math.ceil(least / perRound)) + 0.5
}

/** Infinity for one who may take no part, since no test of their health then holds. */
function fullHealth({ level, enemies, types }: Facts, name: string): number {
  const enemy = enemies.get(name)
  if (!enemy || (enemy.minHeroes ?? 1) > 1) return Infinity
  return enemyHealth(types.get(enemy.type)!, level.heroes.length)
}

/** The condition and those under its `all`, at any depth: each must hold. */
export const partsOf = (when: Condition): Condition[] => [
  when,
  ...(when.all ?? []).flatMap(partsOf),
]

/** Whether it asks for something and for its opposite. */
export function contradictsItself(when: Condition): boolean {
  const parts = partsOf(when).slice(0, MOST_COMPARED)
  const denied = parts.flatMap(({ not }) => {
    if (!not) return []
    return not.any && Object.keys(not).length === 1 ? not.any : [not]
  })
  return denied.slice(0, MOST_COMPARED).some((it) => parts.some((part) => implies(part, it)))
}

/** Whether `wide` surely holds when `narrow` does, comparing them key by key. */
export function implies(narrow: Condition, wide: Condition): boolean {
  return (Object.keys(wide) as (keyof Condition)[]).every((key) => {
    if (wide[key] === undefined) return true
    if (narrow[key] === undefined) return false
    switch (key) {
      case 'round':
        return narrow.round! >= wide.round!
      case 'healthAtMost':
      case 'heroWithin':
      case 'enemiesAtMost':
        return narrow[key]! <= wide[key]!
      case 'heroIn':
      case 'enemyIn': {
        const sections = new Set(wide[key])
        return narrow[key]!.every((id) => sections.has(id))
      }
      case 'tracker': {
        const [a, b] = [narrow.tracker!, wide.tracker!]
        return a.name === b.name && a.atLeast >= b.atLeast
      }
      case 'wounded': {
        const [a, b] = [narrow.wounded!, wide.wounded!]
        return a.name === b.name && a.healthAtMost <= b.healthAtMost
      }
      default:
        return tacticKey([narrow[key]]) === tacticKey([wide[key]])
    }
  })
}
