import type { Pool } from '../../../../base/dice/roll'
import { quoted } from '../../../../base/text'
import { conditionText } from '../../model/condition-kinds'
import { raiseTracker, rollDice } from '../context'
import { scopeOf, type ActionContext, type Game } from '../game'

export function canAttempt(game: Game, hero: number, task: number): boolean {
  const { card, section, isOpen } = game.mission.tasks[task]
  return game.section[hero] === section && (!game.done[task] || !!card.repeat) && isOpen(game, hero)
}

export function taskRefusal(game: Game, hero: number, task: number): string | undefined {
  if (canAttempt(game, hero, task)) return undefined
  const { card, section } = game.mission.tasks[task]
  const name = quoted(card.name)
  if (game.done[task] && !card.repeat) return `${name} is already complete.`
  if (game.section[hero] !== section) return `${name} can be tried only in ${card.section}.`
  return `${name} can be tried only when ${conditionText(card.when, 'the Hero')}.`
}

export function taskPool({ mission }: Game, hero: number, task: number): Pool {
  const { attribute, difficulty } = mission.tasks[task].card
  return { black: mission.heroes[hero].card[attribute], white: 0, red: difficulty }
}

export function attempt(context: ActionContext, hero: number, task: number): void {
  const { game } = context
  const { card, then, onFailure } = game.mission.tasks[task]
  const roll = rollDice(context, card.attribute, taskPool(game, hero, task))
  context.report?.({ kind: 'task', hero, task, roll })
  if (roll.result !== 'failure') {
    game.done[task] = true
    return then?.(context, scopeOf(game, hero))
  }
  game.mission.level.trackers.forEach(({ perFailedTask = 0 }, tracker) =>
    raiseTracker(context, tracker, perFailedTask),
  )
  onFailure?.(context, scopeOf(game, hero))
}
