import type { Ending } from './events'
import { NO_SCOPE, type ActionContext, type Game } from './game'
import { hasRoom, put } from './position'

/** Fires events, brings in reserves, and sees whether the game is over. */
export function checkpoint(context: ActionContext, endsRound = false): void {
  const { game } = context
  // Only effects call reserves.
  if (game.mission.hasEffects) {
    fireEvents(context, endsRound)
    bringInReserves(context)
  }
  const ending = (game.ending ??= endingOf(game))
  if (!ending) return
  game.outcome = ending.cause === 'objectives' ? 'won' : 'lost'
  context.report?.({ kind: 'end', ending })
}

function fireEvents(context: ActionContext, endsRound: boolean): void {
  const { game } = context
  game.mission.events.forEach(({ isDue, every, delay, effects }, event) => {
    if (every ? !endsRound || game.round % every !== 0 : game.fired[event]) return
    if (delay && game.due[event] === 0 && isDue(game)) {
      game.due[event] = game.roundsSurvived + delay
      context.report?.({ kind: 'countdown', event })
    }
    if (delay ? game.due[event] === 0 || game.roundsSurvived < game.due[event] : !isDue(game))
      return
    game.fired[event] = true
    context.report?.({ kind: 'event', event })
    effects(context, NO_SCOPE)
  })
}

function bringInReserves({ game, report }: ActionContext): void {
  game.standing.forEach((standing, creature) => {
    if (standing !== 'called' || game.health[creature] === 0) return
    const section = game.home[creature]
    if (!hasRoom(game, section)) return
    game.standing[creature] = 'in-play'
    put(game, creature, section)
    report?.({ kind: 'arrival', creature, section })
  })
}

function endingOf(game: Game): Ending | undefined {
  const { needed, level } = game.mission
  if (isPartyDefeated(game)) return { cause: 'party-defeated' }
  if (game.win !== undefined) return { cause: 'objectives', text: game.win }
  let met = 0
  while (met < needed.length && needed[met](game)) met++
  if (met > 0 && met === needed.length) return { cause: 'objectives' }
  for (let tracker = 0; tracker < game.trackers.length; tracker++) {
    const { limit = Infinity } = level.trackers[tracker]
    if (game.trackers[tracker] >= limit) return { cause: 'tracker', tracker }
  }
  return undefined
}

function isPartyDefeated({ mission, health }: Game): boolean {
  for (let hero = 0; hero < mission.partySize; hero++) if (health[hero] > 0) return false
  return true
}
