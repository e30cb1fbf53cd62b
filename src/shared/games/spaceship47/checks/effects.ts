// Mistakes in effects, in every list and however deep, that show without playing them.
import { capitalised } from '../../../base/text'
import { listAt } from '../../../format/edits'
import { valueAt, type Path } from '../../../format/path'
import { blocker, removing, setting, type Fix, type Problem } from '../../../format/problem'
import { isUnconditional } from '../model/condition-kinds'
import {
  changesOf,
  conditionWithin,
  effectKindOf,
  listsWithin,
  namedInEffect,
  TABLE_ROWS,
  type Effect,
  type Effects,
} from '../model/effect-kinds'
import type { Level, LevelEvent } from '../model/schema'
import { allowedAt, effectsIn, giftsOf, scriptsOf, type Source } from '../model/scripts'
import { whereText, type Whom } from '../model/whom'
import { conditionErrors, emptyList, groupErrors, PLURALS, wordError } from './conditions'

/** An effect, and where it is. `owner` begins a sentence. */
interface Found {
  effect: Effect
  path: Path
  source: Source
  owner: string
}

export function effectErrors(level: Level): Problem[] {
  const placed = [...level.allies, ...level.enemies].filter(({ reserve }) => !reserve)
  const notReserves = new Set([...level.heroes, ...placed].map(({ name }) => name))
  return scriptsOf(level).flatMap((script) =>
    effectsIn(script.effects, script.path).flatMap(({ effect, path }) => {
      const [owner, kind] = [capitalised(script.owner), effectKindOf(effect)]
      const found = { effect, path, source: script.source, owner }
      const { spawn } = effect as Effects['spawn']
      return [
        ...namedInEffect(effect).flatMap(([kind, names]) =>
          emptyList(names, PLURALS[kind], owner, path, removingEffect(level, path)),
        ),
        ...conditionErrors(level, conditionWithin(effect), [...path, 'if'], owner).map((it) =>
          it.fix ? it : { ...it, fix: removingEffect(level, path) },
        ),
        ...whomErrors(level, found),
        ...(kind === 'spawn' && notReserves.has(spawn) ? [notAReserve(level, found, spawn)] : []),
        ...(kind === 'roll' && !allowedAt(level, path).roll ? [rollInRoll(level, found)] : []),
        ...(kind === 'extra' && !allowedAt(level, path).extra ? [endlessTurns(level, found)] : []),
      ]
    }),
  )
}

function whomErrors(level: Level, { effect, path, owner }: Found): Problem[] {
  // On any other effect these are unknown keys, which do no harm.
  const [change] = listsWithin(effect).length > 0 ? [] : changesOf([effect])
  if (!change || !('whom' in change || 'sections' in change)) return []
  const { on, sections, ...rest } = effect as Whom
  const at = [...path, 'sections']
  if (on && 'whom' in change) {
    const everyone = setting('Make it everyone there', path, { ...rest, sections: 'target' })
    if (!sections) return groupErrors(level, on, [...path, 'on'], owner, everyone)
    const message = `${owner} has an effect that picks both creatures and sections. It can pick only one or the other.`
    return [blocker('creatures-and-sections', message, path, removing('Keep the creatures', at))]
  }
  if (typeof sections !== 'string') return []
  const { self, places } = allowedAt(level, path)
  if (places.includes(sections)) return []
  const fix = self
    ? setting(`Use ${whereText('here', self)}`, at, 'here')
    : removingEffect(level, path)
  return [wordError(sections, at, owner, fix)]
}

function rollInRoll(level: Level, { path, owner }: Found): Problem {
  const message = `${owner} has a roll within a roll. Use one roll, with up to ${TABLE_ROWS.max} results.`
  return blocker('roll-in-roll', message, path, removingEffect(level, path))
}

function endlessTurns(level: Level, { path, source, owner }: Found): Problem {
  const because = (why: string, fix = removingEffect(level, path)) =>
    blocker('endless-turns', `${owner} gives more turns, ${why}.`, path, fix)
  if (source.kind !== 'power') return because('which only a power with limited uses can do')
  if (giftsOf(level).has(level.powers![source.power].name))
    return because('and an effect gives that power afresh, so a phase might never end')
  const fix = setting('Give it 1 use', ['powers', source.power, 'uses'], 1)
  return because('and has no limit on its uses, so a phase might never end', fix)
}

export const firesAtStart = ({ when, repeat, delay }: LevelEvent): boolean =>
  !repeat && !delay && isUnconditional(when)

function notAReserve(level: Level, { path, source, owner }: Found, name: string): Problem {
  // Calling them as the game starts would come to the same as now.
  const waits = source.kind !== 'event' || !firesAtStart(level.events[source.event])
  const fix = (waits && intoReserve(level, name)) || removingEffect(level, path)
  return blocker('not-a-reserve', `${owner} calls ${name}, who is not a reserve.`, path, fix)
}

function intoReserve(level: Level, name: string): Fix | undefined {
  for (const list of ['allies', 'enemies'] as const) {
    const index = level[list].findIndex((it) => it.name === name && !it.reserve)
    if (index >= 0) return setting('Keep them in reserve', [list, index, 'reserve'], true)
  }
  return undefined
}

/** An event, an `if` or a list that may be left out goes with its last effect. */
export function removingEffect(level: Level, path: Path): Fix {
  const [list, holder] = [path.slice(0, -1), path.slice(0, -2)]
  const isLast = listAt(level, list).length === 1
  if (isLast && holder.length > 3 && valueAt(level, [...holder, 'if']))
    return removingEffect(level, holder)
  if (isLast && holder.length === 2 && path[0] === 'events')
    return removing('Remove the event', holder)
  // A result of a roll, and a power's lists, mean something even when they are empty.
  const stays = path[0] === 'powers' || typeof list.at(-1) === 'number'
  return removing('Remove the effect', isLast && !stays ? list : path)
}
