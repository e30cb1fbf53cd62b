// A game that someone is playing, as an immutable value. No change to it or its level loses a note.
import { unlessEmpty } from '../format/edits'
import { FORMAT } from '../format/validate'
import type { AnyAction, AnyLevel, AnySavedGame, Rulesets } from '../level/ruleset'
import { inOrder, orderOf } from '../map/section-order'
import { noteAt, rulesetClash } from './game-file'
import {
  DEFAULT_SEED,
  replayOn,
  speltFor,
  type AnyTimeline,
  type Playable,
  type PlayRules,
  type Recording,
} from './play-rules'
import { followRenames } from './renames'

export interface GameInProgress {
  /** All of them, since the open level can be replaced by another game's. */
  rulesets: Rulesets<Playable>
  /** With its origin, position and notes, on the last version of the level that it fitted whole. */
  saved: AnySavedGame & { level: AnyLevel }
  /** The level as it is now, and the game as it was played, in that level's names. */
  level: AnyLevel
  recording: Recording
  /** The level on which `timeline` and `stop` were found. */
  replayedOn?: AnyLevel
  /** As far as the game is legal. There is none if it cannot even begin. */
  timeline?: AnyTimeline
  /** Where and why it stops short. */
  stop?: string
}

export interface Note {
  step: number
  round?: number
  text: string
  /** A step is `unreached` if the game stops before it, on the level as it is now. */
  line: 'played' | 'unreached' | 'abandoned'
}

const withoutNote = ({ note, ...action }: AnyAction): AnyAction => action

const rulesOf = ({ rulesets, saved }: GameInProgress): PlayRules => rulesets[saved.ruleset].play

const allActions = (timeline: AnyTimeline) => timeline.at(Infinity).actions

/** Its actions, with whatever makes them show the same dice on an edited level. */
function recordedActions(game: GameInProgress, { moments }: AnyTimeline): AnyAction[] {
  const { withDice = (action) => action } = rulesOf(game)
  return moments.slice(1).map(({ action, events }) => withDice(action!, events))
}

/**
 * A new game, or a saved one, on `level`. That may differ from the game's own copy, and the
 * renames between the two are then guessed, unless the game is also given as it was `renamed`.
 */
export function gameOn(
  rulesets: Rulesets<Playable>,
  level: AnyLevel,
  game: Recording & Partial<AnySavedGame>,
  renamed?: Recording,
): GameInProgress {
  const own = game.level ?? level
  const { seed = DEFAULT_SEED, heroes, carried, rolls, actions } = game
  const sectionOrder = orderOf(inOrder(own, game.sectionOrder).map)
  const first = replayed({
    rulesets,
    saved: { format: FORMAT, ruleset: own.ruleset, ...game, seed, level: own },
    level: own,
    recording: { seed, heroes, carried, rolls, sectionOrder, actions: actions.map(withoutNote) },
  })
  if (renamed) return replayed({ ...first, level, recording: renamed, replayedOn: undefined })
  const rolled = first.timeline ? recordedActions(first, first.timeline) : []
  const rest = first.recording.actions.slice(rolled.length)
  const recording = {
    ...first.recording,
    rolls: first.timeline ? first.timeline.firstRolls : rolls,
    actions: [...rolled, ...rest],
  }
  return replayed(onLevel({ ...first, recording }, level))
}

/** Follows one edit of the level. It is quick, since replaying is left to `replayed`. */
export function onLevel(game: GameInProgress, level: AnyLevel): GameInProgress {
  if (level === game.level) return game
  const isSameGame = [game.level, level].every(({ ruleset }) => ruleset === game.saved.ruleset)
  const recording = isSameGame
    ? followRenames(rulesOf(game), game.recording, game.level, level)
    : game.recording
  return { ...game, level, recording }
}

/** Brings the timeline up to date with the level. */
export function replayed(game: GameInProgress): GameInProgress {
  const { rulesets, level, saved } = game
  if (game.replayedOn === level) return game
  const { words } = rulesets[saved.ruleset]
  const stopped = (stop: string, timeline?: AnyTimeline) => ({
    ...game,
    replayedOn: level,
    timeline,
    stop,
  })
  const clash = rulesetClash(rulesets, saved, level, `the open ${words.level}`)
  if (clash) return stopped(clash)

  const rules = rulesOf(game)
  const setUp = setUpOf(game)
  const asItIs = `On the ${words.level} as it is now, the game`
  const [blocker] = rules.blockers(level, setUp.heroes)
  if (blocker) return stopped(`${asItIs} cannot begin. ${blocker.message}`)

  const { timeline, stop } = replayOn(rules, level, setUp)
  if (!timeline) return stopped(`${asItIs} cannot begin. ${stop.reason}`)
  const shown = timeline.at(saved.position ?? Infinity)
  if (!stop) return fitted(game, shown, saved.actions.length)
  const place = `${words.round} ${timeline.game.round}, before step ${stop.number} of ${saved.actions.length}`
  return stopped(`${asItIs} stops in ${place}. ${stop.reason}`, shown)
}

/** A Hero who has been deleted leaves the party. */
function setUpOf(game: GameInProgress) {
  const [{ level, recording }, rules] = [game, rulesOf(game)]
  const { seed = DEFAULT_SEED, heroes, carried, rolls, actions } = speltFor(rules, level, recording)
  const present = rules.heroes(level)
  const isReordered = actions.length > 0 && inOrder(level, recording.sectionOrder) !== level
  const sectionOrder = isReordered ? recording.sectionOrder : undefined
  const party = heroes?.filter((name) => present.includes(name))
  return { seed, carried, rolls, sectionOrder, actions, heroes: party }
}

/** Makes `timeline` the game. So many of its first actions keep their notes. */
function fitted(game: GameInProgress, timeline: AnyTimeline, kept: number): GameInProgress {
  const { level, saved } = game
  const actions = allActions(timeline).map((action, at) => {
    const note = at < kept && saved.actions[at].note
    return note ? { ...action, note } : action
  })
  const next = { ...saved, ...setUpOf(game), rolls: timeline.firstRolls, actions, level }
  return shownAt({ ...game, saved: next, replayedOn: level, stop: undefined }, timeline)
}

/** `timeline` is the game's own, wound back or on. */
export function shownAt(game: GameInProgress, timeline: AnyTimeline): GameInProgress {
  const position = timeline.position < game.saved.actions.length ? timeline.position : undefined
  return { ...game, timeline, saved: { ...game.saved, position } }
}

/** How many of `next`'s first actions are the game's own, or -1 if even its set-up rolled otherwise. */
function sharedWith({ timeline }: GameInProgress, next: AnyTimeline): number {
  if (String(timeline!.firstRolls) !== String(next.firstRolls)) return -1
  const [old, actions] = [allActions(timeline!), allActions(next)]
  const differs = (action: AnyAction, at: number) =>
    action !== old[at] && JSON.stringify(action) !== JSON.stringify(old[at])
  const first = actions.findIndex(differs)
  return first < 0 ? actions.length : first
}

/** Whether `next` holds a move that the game does not. */
export const departs = (game: GameInProgress, next: AnyTimeline): boolean =>
  sharedWith(game, next) < next.moments.length - 1

/** Plays on along `next`. Notes on the steps that it leaves behind are kept as abandoned. */
export function playedOn(game: GameInProgress, next: AnyTimeline): GameInProgress {
  if (!departs(game, next)) return shownAt(game, next.continuedAs(game.timeline!))
  const shared = Math.max(0, sharedWith(game, next))
  const abandonedNotes = notesOf(game)
    .filter(({ step, line }) => line === 'abandoned' || step > shared)
    .map(({ line, ...note }) => note)
  const saved = { ...game.saved, abandonedNotes: unlessEmpty(abandonedNotes) }
  const sectionOrder = orderOf(inOrder(game.level, setUpOf(game).sectionOrder).map)
  const recording = {
    ...game.recording,
    rolls: next.firstRolls,
    sectionOrder,
    actions: recordedActions(game, next),
  }
  return fitted({ ...game, saved, recording }, next, shared)
}

/** Sets or clears the note on the present step. */
export function withNote(game: GameInProgress, note: string | undefined): GameInProgress {
  const { saved } = game
  const at = game.timeline!.position - 1
  const changes =
    at < 0 ? { note } : { actions: saved.actions.with(at, { ...saved.actions[at], note }) }
  return { ...game, saved: { ...saved, ...changes } }
}

/** Those of the whole game, in order, and then the abandoned ones. */
export function notesOf({
  saved,
  timeline,
}: {
  saved: AnySavedGame
  timeline?: AnyTimeline
}): Note[] {
  const moments = timeline?.moments ?? []
  const notes: Note[] = []
  for (let step = 0; step <= saved.actions.length; step++) {
    const [text, round] = [noteAt(saved, step), moments[Math.max(0, step - 1)]?.game.round]
    if (text) notes.push({ step, round, text, line: moments[step] ? 'played' : 'unreached' })
  }
  for (const note of saved.abandonedNotes ?? []) notes.push({ ...note, line: 'abandoned' })
  return notes
}
