// Which of the games that came back say something of the level as it is now.
import { groupBy } from '../base/lists'
import { quoted } from '../base/text'
import type { AnyLevel } from '../level/ruleset'
import { levelDiffers } from '../play/game-file'
import { FLAGS, type GameFile, type Games, type PlayedGame } from './played-game'

export type Reason = 'other-level' | 'other-version' | 'illegal' | 'repeat' | 'not-a-player'

export interface SortedGame extends PlayedGame {
  /** Why its result is left out, if it is. */
  apart?: { reason: Reason; text: string }
}

const sameRules = (rulesets: Games, a: AnyLevel, b: AnyLevel) =>
  a.ruleset === b.ruleset && rulesets[a.ruleset].analyst.sameRules(a, b)

/** The `open` level may hold an empty list, say, that its file and a game's `copy` would not. */
export const playTheSame = (rulesets: Games, copy: AnyLevel, open: AnyLevel): boolean =>
  sameRules(rulesets, copy, open) ||
  (copy.title === open.title && !levelDiffers(rulesets, { level: copy }, open))

/** The version on which most of them were played. */
export function commonestLevel(rulesets: Games, games: GameFile[]): AnyLevel | undefined {
  const levels = games.flatMap(({ saved }) => saved.level ?? [])
  const versions = groupBy(levels, (level) => levels.find((it) => sameRules(rulesets, it, level)))
  return [...versions.values()].sort((a, b) => b.length - a.length).at(0)?.[0]
}

/** Whether `whole` is the same game, saved then or later, with all the notes of `part`. */
export const holdsAllOf = (rulesets: Games, whole: PlayedGame, part: PlayedGame): boolean =>
  part.steps.every((step, at) => step === whole.steps[at]) &&
  (!part.stop || part.saved.actions.length === whole.saved.actions.length) &&
  part.notes.every(({ step, text }) =>
    whole.notes.some((it) => it.step === step && it.text === text),
  ) &&
  sameRules(rulesets, whole.level, part.level)

export function sortGames(rulesets: Games, level: AnyLevel, games: PlayedGame[]): SortedGame[] {
  const word = rulesets[level.ruleset].words.level
  const isPlayers = ({ flags }: PlayedGame) => flags.every((flag) => FLAGS[flag].counts)

  function apartOf(game: PlayedGame, at: number): SortedGame['apart'] {
    // Of two that are alike, the first stays.
    const whole = games.find(
      (other, place) =>
        place !== at &&
        !other.stop === !game.stop &&
        isPlayers(other) === isPlayers(game) &&
        holdsAllOf(rulesets, other, game) &&
        (place < at || !holdsAllOf(rulesets, game, other)),
    )
    if (whole) {
      const what =
        whole.steps.length > game.steps.length ? 'an earlier save of' : 'the same game as'
      return { reason: 'repeat', text: `It is ${what} ${whole.file}.` }
    }
    if (!playTheSame(rulesets, game.level, level)) {
      const { title, ruleset } = game.level
      return title === level.title && ruleset === level.ruleset
        ? { reason: 'other-version', text: `It was played on another version of this ${word}.` }
        : { reason: 'other-level', text: `It was played on ${quoted(title)}, with other rules.` }
    }
    if (game.stop) return { reason: 'illegal', text: game.stop }
    if (!isPlayers(game)) return { reason: 'not-a-player', text: 'Only its notes are counted.' }
    return undefined
  }

  return games.map((game, at) => ({ ...game, apart: apartOf(game, at) }))
}

/** Those whose results stand beside the bots'. */
export const finishedOf = (games: SortedGame[]): SortedGame[] =>
  games.filter(({ apart, outcome }) => !apart && outcome !== 'playing')

export const unfinishedOf = (games: SortedGame[]): SortedGame[] =>
  games.filter(({ apart, outcome }) => !apart && outcome === 'playing')

/** Whether its notes are about the level as it is now, and in no other file. */
export const notesAreCounted = ({ apart }: SortedGame): boolean =>
  !apart || apart.reason === 'not-a-player'

/** Those that stay with their game, since they are about something else. */
export const notesApart = (game: SortedGame) =>
  notesIn(notesAreCounted(game) || game.apart?.reason === 'repeat' ? [] : [game])

/** "step 4, at G". */
export const stepText = ({ step, line, section }: PlayedGame['notes'][number]): string =>
  `step ${step}${line === 'abandoned' ? ', taken back' : section ? `, at ${section}` : ''}`

/** In the order of play. Any with no round come last. */
export const notesIn = (games: SortedGame[]) =>
  games
    .flatMap((game) => game.notes.map((note) => ({ ...note, game })))
    .sort(
      (a, b) => (a.round ?? Number.MAX_VALUE) - (b.round ?? Number.MAX_VALUE) || a.step - b.step,
    )
