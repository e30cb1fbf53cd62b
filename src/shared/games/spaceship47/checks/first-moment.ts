// Warnings about what is settled before anyone moves. The engine sets the game up to find out.
import { briefly, clipped, counted, listed, quoted } from '../../../base/text'
import { removing, setting, warning, type Problem } from '../../../format/problem'
import { linkKey } from '../../../map/letters'
import type { Game } from '../engine/game'
import { compileMission } from '../engine/mission'
import { startGame } from '../engine/round'
import type { Level } from '../model/schema'
import type { Effect, Objective } from '../model/script-schema'
import { eventName, objectiveText } from '../model/words'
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
  const named = new Set(
    level.objectives.flatMap((it) =>
      it.kind === 'reach' && Array.isArray(it.heroes) ? it.heroes : [],
    ),
  )
  // An objective asks nothing of a Hero who is left out, or about an enemy who is.
  const sizes = (heroes: string[]) =>
    heroes.map((_, fewer) => heroes.slice(0, heroes.length - fewer))
  const others = names.filter((name) => !named.has(name))
  const parties = [...sizes(names), ...(others.length < names.length ? sizes(others) : [])]
  const party = parties.find((it) => gameOf(it).outcome === 'won')
  if (!party) return []
  const absent = names.filter((name) => named.has(name) && !party.includes(name))
  const who =
    party.length === names.length
      ? 'The Heroes win'
      : absent.length > 0
        ? `A party without ${listed(absent.map(briefly))} can win`
        : `A party of ${counted(party.length, 'Hero', 'Heroes')} can win`
  const goals = clipped(listed(level.objectives.map((it) => quoted(objectiveText(it)))), 160)
  const hold = level.objectives.length > 1 ? 'hold' : 'holds'
  const message = `${who} before anyone moves: ${goals} already ${hold}.`
  return [warning('won-at-start', message, ['objectives', 0], {})]
}

/** Those that hold throughout. Coming back to the start, or beating an ambush, is a real objective. */
function emptyObjectives({ facts, happens }: Outlook): Problem[] {
  const { objectives } = facts.level
  const hasEnemies = [...facts.enemies.values()].some((it) => happens(facts.onMap(it)))
  const whyEmpty = (objective: Objective): string | false => {
    switch (objective.kind) {
      case 'defeat':
        return objective.enemies?.length
          ? !objective.enemies.some((it) => facts.enemies.has(it)) && 'no party meets them'
          : !hasEnemies && 'no enemy is ever on the map'
      case 'reach':
        return new Set(objective.sections).size === facts.board.ids.length && 'that is everywhere'
      case 'survive':
        return objective.rounds === 0 && 'that takes no time'
      case 'task':
        return false
    }
  }
  return objectives.flatMap((objective, index) => {
    const reason = whyEmpty(objective)
    if (!reason) return []
    const path = ['objectives', index]
    const message = `The objective ${quoted(clipped(objectiveText(objective), 80))} holds from the start: ${reason}.`
    const fix = objectives.length > 1 ? removing('Remove the objective', path) : undefined
    return warning('objective-already-met', message, path, { name: objective.kind }, fix)
  })
}

/** Events that undo the level's own set-up, or lose the game, as it starts. */
function hastyEvents(outlook: Outlook, game: Game): Problem[] {
  const { level } = outlook.facts
  const shut = new Set(
    level.map.links
      .filter((it) => (it.state ?? 'open') !== 'open')
      .map((it) => linkKey(it.between)),
  )
  const outcomeOf = (effect: Effect): string | false => {
    if ('lose' in effect) return 'the game is lost at once'
    if ('spawn' in effect) return `${briefly(effect.spawn)} never waits in reserve`
    if (!('link' in effect) || effect.state !== 'open') return false
    return shut.has(linkKey(effect.link)) && `${linkKey(effect.link)} is open from the start`
  }
  return level.events.flatMap((event, index) => {
    const effect = game.fired[index] && event.then.find(outcomeOf)
    if (!effect) return []
    const path = ['events', index]
    const message = `The event ${quoted(briefly(eventName(event, index)))} fires before anyone moves, so ${outcomeOf(effect)}.`
    // A condition that the designer wrote is theirs to change.
    const canWait = !event.when && !('lose' in effect) && (outlook.endings.at(0)?.time ?? 4) > 3
    const fix = canWait ? setting('Wait for round 2', [...path, 'when'], { round: 2 }) : undefined
    return warning('event-fires-at-once', message, path, { event }, fix)
  })
}
