import type { Ending } from './events'
import { hasRoom, put, type ActionContext, type Game } from './game'

/** Fires events, brings in reserves, and sees whether the game is over. */
export function checkpoint(context: ActionContext, endsRound = false): void {
  const { game } = context
  // Only events call reserves.
  if (game.mission.events.length > 0) {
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
  game.mission.events.forEach(({ isDue, repeats, effects }, event) => {
    if ((repeats ? !endsRound : game.fired[event]) || !isDue(game)) return
    game.fired[event] = true
    context.report?.({ kind: 'event', event })
    for (const effect of effects) effect(context)
  })
}

function bringInReserves({ game, report }: ActionContext): void {
  game.standing.forEach((standing, creature) => {
    if (standing !== 'called' || game.health[creature] === 0) return
    const section = game.mission.creatures[creature].home!
    if (!hasRoom(game, section)) return
    game.standing[creature] = 'in-play'
    put(game, creature, section)
    report?.({ kind: 'arrival', creature, section })
  })
}

function endingOf(game: Game): Ending | undefined {
  const { objectives, level } = game.mission
  if (isPartyDefeated(game)) return { cause: 'party-defeated' }
  let met = 0
  while (met < objectives.length && objectives[met](game)) met++
  if (met > 0 && met === objectives.length) return { cause: 'objectives' }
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
