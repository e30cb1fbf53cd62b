// A saved game, read and replayed for what it tells the designer.
import { LIMITS } from '../base/limits'
import { formatCount } from '../base/text'
import { FileError, unlessFileError } from '../format/file-error'
import type { AnyLevel, AnySavedGame, Rulesets } from '../level/ruleset'
import { inOrder } from '../map/section-order'
import { readGame, rulesetClash, unknownKeysInGame } from '../play/game-file'
import { notesOf, type Note } from '../play/game-in-progress'
import { replayOn, speltFor, type AnyTimeline, type Playable } from '../play/play-rules'
import type { Outcome } from '../play/rules'
import type { Analysable } from '../simulation/analyst'
import { partyOf } from '../simulation/simulate'

export type Games = Rulesets<Playable & Analysable>

export interface GameFile {
  file: string
  saved: AnySavedGame
}

/** What can be told of how a game was played. Where `counts` is false, its result is no player's own. */
export const FLAGS = {
  bot: { counts: false, text: 'It began as one of the bots’ games.' },
  arranged: { counts: false, text: 'A position was set up by hand, with Play from here.' },
  dice: { counts: true, text: 'Some results were set by hand, with What if… or real dice.' },
  undone: { counts: true, text: 'Moves were taken back.' },
  carried: { counts: true, text: 'It carries on from an earlier game, as the bots’ games do not.' },
  'no-copy': { counts: true, text: 'It holds no copy of its level, so its version is unknown.' },
  'unknown-key': { counts: true, text: 'Its file has a key that means nothing to the editor.' },
}

export type Flag = keyof typeof FLAGS

export interface PlayedGame extends GameFile {
  /** Its own copy, or else the level that was at hand. */
  level: AnyLevel
  heroes: string[]
  outcome: Outcome
  round: number
  /** The id of a section for each Hero who fell. */
  falls: { section: string; round: number }[]
  notes: (Note & { section?: string })[]
  flags: Flag[]
  /** Why it does not replay to its end. */
  stop?: string
  /** Its set-up and then each action, as text to compare. */
  steps: string[]
}

/** @throws FileError */
export function mustBeFewEnough(count: number): void {
  if (count <= LIMITS.playedGames) return
  const reason = `At most ${LIMITS.playedGames} saved games can be opened together.`
  throw new FileError(`${formatCount(count)} files`, reason)
}

/** Each file's game, or why it has none. @throws FileError, with nothing read, if they are too many. */
export async function readGames(
  rulesets: Rulesets,
  files: { name: string; read(): Promise<{ bytes: Uint8Array }> }[],
): Promise<(GameFile | FileError)[]> {
  mustBeFewEnough(files.length)
  const all = []
  for (const { name, read } of files) {
    const game = read().then(({ bytes }) => ({
      file: name,
      saved: readGame(rulesets, bytes, name),
    }))
    all.push(await game.catch(unlessFileError))
  }
  return all
}

const rollsOf = (timeline?: AnyTimeline) =>
  JSON.stringify(timeline?.moments.map((it) => it.rolls ?? Object(it.action).rolls))

/** Replays all of it, wherever it was wound back to. With no copy of its level, it takes `atHand`. */
export function playedGame(
  rulesets: Games,
  { file, saved }: GameFile,
  atHand: AnyLevel,
): PlayedGame | FileError {
  const level = saved.level ?? atHand
  const clash = rulesetClash(rulesets, saved, level, `the ${rulesets[level.ruleset].words.level}`)
  if (clash) return new FileError(file, clash)

  const { play: rules, analyst } = rulesets[level.ruleset]
  const recording = speltFor(rules, level, saved)
  const blocker = rules.blockers(level, recording.heroes).at(0)
  const { timeline, stop } = blocker
    ? { timeline: undefined, stop: { number: 0, reason: blocker.message } }
    : replayOn(rules, level, recording)
  const moments = timeline?.moments ?? []
  const { sections } = inOrder(level, saved.sectionOrder).map

  const falls: PlayedGame['falls'] = []
  const scenes: (string | undefined)[] = []
  for (const [step, moment] of moments.entries()) {
    const { round } = moments[Math.max(0, step - 1)].game
    const { at, fallen } = analyst.scenes.of(moment)
    falls.push(...fallen.map((place) => ({ section: sections[place].id, round })))
    scenes.push(sections[fallen.at(0) ?? at ?? -1]?.id ?? scenes.at(-1))
  }

  function hasOtherDice(): boolean {
    const actions = recording.actions.map((action) => ({ ...action, rolls: undefined }))
    const bySeed = replayOn(rules, level, { ...recording, rolls: undefined, actions })
    return rollsOf(bySeed.timeline) !== rollsOf(timeline)
  }
  const holds: Record<Flag, unknown> = {
    bot: saved.watched,
    arranged: saved.actions.some((action) => rules.isArranged?.(action)),
    dice: !stop && hasOtherDice(),
    undone: saved.abandonedNotes?.length,
    carried: saved.carried,
    'no-copy': !saved.level,
    'unknown-key': unknownKeysInGame(rulesets, saved).length,
  }
  const heroes = partyOf(analyst, { level, heroes: recording.heroes })
  const actions = (timeline?.actions ?? []).map((it) => ({ ...it, note: undefined }))
  return {
    ...{ file, saved, level, heroes, falls },
    outcome: timeline?.game.outcome ?? 'playing',
    round: timeline?.game.round ?? 1,
    notes: notesOf({ saved, timeline }).map((note) =>
      note.line === 'played' ? { ...note, section: scenes[note.step] } : note,
    ),
    flags: (Object.keys(FLAGS) as Flag[]).filter((flag) => holds[flag]),
    stop:
      stop &&
      `It ${timeline ? `stops before step ${stop.number}` : 'cannot begin'}. ${stop.reason}`,
    steps: [[saved.seed, heroes, saved.carried], ...actions].map((it) => JSON.stringify(it)),
  }
}
