import type { Pool } from '../../../../base/dice/roll'
import { linkBetween } from '../../../../map/board'
import { rollDice } from '../context'
import type { Collector } from '../found-choices'
import type { ActionContext, Game } from '../game'
import { hasRoom, hasStatus, put } from '../position'

/** The sections that a Hero may try to move to. */
export function findDestinations(game: Game, hero: number, found: Collector): void {
  const from = game.section[hero]
  if (hasStatus(game, hero, 'noMove')) return
  const exits = game.routes.exits(from)
  for (let index = 0; index < exits.length; index++) {
    if (hasRoom(game, exits[index].to)) found.push(exits[index].to)
  }
  if (!game.mission.heroes[hero].scouting) return
  const { board } = game.mission
  for (const to of game.routes.extraTargets(from)) {
    if (to !== from && hasRoom(game, to) && !linkBetween(board, from, to)) found.push(to)
  }
}

export function moveRefusal(game: Game, hero: number, to: number): string | undefined {
  const { board, heroes } = game.mission
  const { card, scouting } = heroes[hero]
  const from = game.section[hero]
  const [here, there] = [board.ids[from], board.ids[to]]
  if (hasStatus(game, hero, 'noMove')) return `${card.name} cannot move.`
  if (to === from) return `${card.name} is already in ${here}.`
  const end = linkBetween(board, from, to)
  if (end) {
    const state = game.routes.states[end.link]
    if (state === 'closed') return `The door between ${here} and ${there} is closed.`
    if (state === 'blocked') return `The way between ${here} and ${there} is blocked.`
    if (end.wrongWay) return `The link is one-way, from ${there} to ${here}.`
  } else if (!scouting) {
    return `No link joins ${here} to ${there}.`
  } else if (!board.extraTargets[from].includes(to)) {
    return `${there} is neither joined to ${here} nor in its target list.`
  } else if (game.routes.isCut(from, to)) {
    return `Cover or a closed door hides ${there} from ${here}.`
  }
  return hasRoom(game, to) ? undefined : `${there} has no free space.`
}

/** The Physique roll that a move needs, if any. */
export function movePool(game: Game, hero: number, to: number): Pool | undefined {
  const { board, heroes, houseRules } = game.mission
  const { card, sureFooted, scouting } = heroes[hero]
  const red = linkBetween(board, game.section[hero], to)?.physique
  if (!red || sureFooted || (scouting && !houseRules.scoutRolls)) return undefined
  return { black: card.physique, white: 0, red }
}

export function move(context: ActionContext, hero: number, to: number): void {
  const { game } = context
  const from = game.section[hero]
  const pool = movePool(game, hero, to)
  const roll = pool && rollDice(context, 'physique', pool)
  context.report?.({
    kind: 'move',
    hero,
    from,
    to,
    roll,
    ability: roll ? undefined : helped(game, hero, to),
  })
  if (roll?.result !== 'failure') put(game, hero, to)
}

/** The ability that made a move possible without a roll. */
function helped({ mission, section }: Game, hero: number, to: number) {
  const end = linkBetween(mission.board, section[hero], to)
  if (end && end.physique === 0) return undefined
  return end && mission.heroes[hero].sureFooted ? 'sure-footed' : 'scouting'
}
