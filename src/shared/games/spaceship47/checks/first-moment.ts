// Warnings about what is settled before anyone moves. The engine sets the game up to find out.
import { groupBy } from '../../../base/lists'
import { briefly, clipped, counted, listed, quoted } from '../../../base/text'
import { setting, warning, type Problem } from '../../../format/problem'
import type { Game } from '../engine/game'
import { compileMission } from '../engine/mission'
import { startGame } from '../engine/round'
import type { Change } from '../model/effect-kinds'
import { heroesNamedIn, neededOf, objectiveText } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { eventName } from '../model/words'
import { emptyObjectives } from './objectives'
import { checksOf } from './outlook/changes'
import type { Outlook } from './outlook/outlook'

/** For a level with nothing that blocks play. `soonest` is the time of the best win. */
export function firstMomentWarnings(outlook: Outlook, soonest: number): Problem[] {
  const { level } = outlook.facts
  // No one aims before the first move, and sight lines can be most of a level.
  const sections = level.map.sections.map(({ id, x, y, spaces }) => ({ id, x, y, spaces }))
  const bare = { ...level, map: { ...level.map, sections } }
  const gameOf = (party?: string[]) => startGame(compileMission(bare, party), 0)
  const isBusy = outlook.fires.some((fact) => outlook.facts.graph.timeOf(fact) <= 1)
  const won = soonest <= 1 ? wonAtStart(level, gameOf) : []
  return [
    ...won,
    ...(won.length === 0 ? emptyObjectives(outlook) : []),
    ...(isBusy ? hastyEvents(outlook, gameOf()) : []),
  ]
}

function wonAtStart(level: Level, gameOf: (party: string[]) => Game): Problem[] {
  const names = level.heroes.map(({ name }) => name)
  const needed = neededOf(level.objectives)
  const named = new Set(heroesNamedIn(needed))
  // An objective asks nothing of a Hero who is left out, or about an enemy who is.
  const sizes = (heroes: string[]) =>
    heroes.map((_, fewer) => heroes.slice(0, heroes.length - fewer))
  const others = names.filter((name) => !named.has(name))
  const parties = [...sizes(names), ...(others.length < names.length ? sizes(others) : [])]
  // An event that wins the game has a warning of its own.
  const isWon = ({ outcome, win }: Game) => outcome === 'won' && win === undefined
  const party = parties.find((it) => isWon(gameOf(it)))
  if (!party) return []
  const absent = names.filter((name) => named.has(name) && !party.includes(name))
  const who =
    party.length === names.length
      ? 'The Heroes win'
      : absent.length > 0
        ? `A party without ${listed(absent.map(briefly))} can win`
        : `A party of ${counted(party.length, 'Hero', 'Heroes')} can win`
  const goals = clipped(listed(needed.map((it) => quoted(objectiveText(it)))), 160)
  const hold = needed.length > 1 ? 'hold' : 'holds'
  const message = `${who} before anyone moves: ${goals} already ${hold}.`
  return [warning('won-at-start', message, ['objectives', level.objectives.indexOf(needed[0])], {})]
}

/** Events that undo the level's own set-up, or lose the game, as it starts. */
function hastyEvents(outlook: Outlook, game: Game): Problem[] {
  const { facts } = outlook
  const outcomeOf = (change: Change) => checksOf(change).ifAtOnce?.(change, facts)
  return [...groupBy(facts.steps, ({ script }) => script.source)].flatMap(([source, steps]) => {
    if (source.kind !== 'event' || !game.fired[source.event]) return []
    const change = steps.flatMap((it) => (it.isSure ? it.changes : [])).find(outcomeOf)
    if (!change) return []
    const [index, event] = [source.event, facts.level.events[source.event]]
    const path = ['events', index]
    const message = `The event ${quoted(briefly(eventName(event, index)))} fires before anyone moves, so ${outcomeOf(change)}.`
    // A condition that the designer wrote is theirs to change.
    const canWait =
      !event.when &&
      !['loss', 'win'].includes(change.kind) &&
      (outlook.endings.at(0)?.time ?? 4) > 3
    const fix = canWait ? setting('Wait for round 2', [...path, 'when'], { round: 2 }) : undefined
    return warning('event-fires-at-once', message, path, { event }, fix)
  })
}
