import { groupBy, unique } from '@shared/base/lists'
import { amountText, capitalised, counted } from '@shared/base/text'
import { FileError } from '@shared/format/file-error'
import type { AnyLevel, RulesetFormat } from '@shared/level/ruleset'
import { playedGame, readGames } from '@shared/playtests/played-game'
import {
  botsFigures,
  bySize,
  gapText,
  peoplesFigures,
  playLikePeople,
  remarksOn,
  resultText,
  type Figures,
} from '@shared/playtests/results'
import {
  finishedOf,
  notesAreCounted,
  notesApart,
  notesIn,
  sortGames,
  stepText,
  unfinishedOf,
  type SortedGame,
} from '@shared/playtests/sorting'
import { RULESETS } from '@shared/registry/rulesets'
import { practise } from '@shared/simulation/practice'
import { Command } from 'commander'
import { readBytes } from '../../main/files/disk'
import {
  loadJob,
  winRateJson,
  winRateText,
  withBotOptions,
  withBots,
  type RunOptions,
} from '../bot-run'
import { filesMatching } from '../input'
import { EXIT, printJson, printParts, tell, titled } from '../output'

export const playtests = withBotOptions(
  new Command('playtests')
    .description('set the results of people’s saved games beside a bot’s, and list their notes')
    .argument('<file>', 'a level file')
    .argument('<games...>', 'saved games'),
).action(async (file: string, words: string[], options: RunOptions) => {
  const { ruleset, job } = await loadJob(file, options)
  const [{ analyst }, { level }] = [ruleset, job]
  const names = (await Promise.all(words.map(filesMatching))).flat()
  const files = names.map((name) => ({
    name,
    read: async () => ({ bytes: await readBytes(name) }),
  }))
  const all = (await readGames(RULESETS, files)).map((it) =>
    it instanceof FileError ? it : playedGame(RULESETS, it, level),
  )
  const unread = all.filter((it) => it instanceof FileError)
  for (const { message } of unread) tell(message)
  if (unread.length > 0) process.exitCode = EXIT.unusable

  const games = sortGames(
    RULESETS,
    level,
    all.flatMap((it) => (it instanceof FileError ? [] : it)),
  )
  const [finished, unfinished] = [finishedOf(games), unfinishedOf(games).length]
  const results = await withBots(options.workers, (pool, onProgress) =>
    playLikePeople(analyst, pool, job, finished, {
      onProgress,
      practise: (it, onProgress) => practise(pool, it, { onProgress }),
    }),
  )
  const [people, bots] = [peoplesFigures(level, finished), botsFigures(analyst, results)]
  const sizes = bySize(analyst, level, finished, results)
  const notes = notesIn(games.filter(notesAreCounted))

  if (options.json) {
    const json = (figures?: Figures) => (figures?.games ? figuresJson(level, figures) : null)
    return printJson({
      ...{ people: json(people), bots: json(bots), bot: job.bot, unfinished },
      sizes: sizes.map((it) => ({ heroes: it.size, people: json(it.people), bots: json(it.bots) })),
      notes: notes.map(({ game, ...note }) => ({ file: game.file, ...note })),
      games: games.map(({ saved, level, steps, stop, ...game }) => game),
      unreadable: unread.map(({ file, message }) => ({ file, message })),
    })
  }
  const side = (label: string, figures?: Figures) =>
    figures?.games ? [`${label}: ${winRateText(figures)}`, ...lengths(ruleset, figures)] : []
  const parts = [
    titled(`${level.title}: people beside the ${job.bot} bot, which plays the same parties`, [
      ...side('People win', people),
      ...side('The bot wins', bots),
      bots ? gapText(people, bots) : 'There is no finished game of this version.',
      ...(unfinished > 0 ? [`Not counted: ${counted(unfinished, 'unfinished game')}.`] : []),
    ]),
    titled(
      'Wins by size of party',
      sizes.flatMap(({ size, people, bots }) => [
        `${counted(size, 'Hero', 'Heroes')}, people: ${winRateText(people)}`,
        `${counted(size, 'Hero', 'Heroes')}, the bot: ${winRateText(bots!)}`,
      ]),
    ),
    titled(
      `${analyst.scenes.fallenText}, in ${counted(people.games, 'game')}`,
      bots ? fallLines(level, people, bots) : [],
    ),
    titled(
      'Notes',
      [...groupBy(notes, ({ round }) => round)].flatMap(([round, notes]) =>
        titled(
          round === undefined ? 'Others' : `${capitalised(ruleset.words.round)} ${round}`,
          notes.flatMap((note) => noteLines(note, `${note.game.file}, `)),
        ),
      ),
    ),
    titled('Games', games.filter(({ apart }) => !apart).flatMap(gameLines)),
    titled('Set apart', games.filter(({ apart }) => apart).flatMap(gameLines)),
  ]
  printParts(parts)
})

const figuresJson = ({ map }: AnyLevel, { fallen, ...figures }: Figures) => ({
  ...winRateJson(figures),
  roundsToWin: figures.roundsToWin ?? null,
  roundsToLose: figures.roundsToLose ?? null,
  fallen: Object.fromEntries(
    map.sections.flatMap(({ id }, at) => (fallen[at] > 0 ? [[id, fallen[at]]] : [])),
  ),
})

const lengths = ({ words }: RulesetFormat, { roundsToWin, roundsToLose }: Figures): string[] =>
  Object.entries({ win: roundsToWin, loss: roundsToLose }).flatMap(([what, rounds]) =>
    rounds ? `  A ${what} takes ${rounds.toFixed(1)} ${words.round}s on average.` : [],
  )

const MOST_OF_THE_BOTS = 3

/** Everywhere that people fell, and the worst places for the bot. */
function fallLines({ map }: AnyLevel, people: Figures, bots: Figures): string[] {
  const worst = ({ fallen }: Figures) =>
    [...fallen.keys()].filter((at) => fallen[at] > 0).sort((a, b) => fallen[b] - fallen[a])
  return unique([...worst(people), ...worst(bots).slice(0, MOST_OF_THE_BOTS)]).map((at) => {
    const its = amountText((bots.fallen[at] * people.games) / bots.games)
    return `${map.sections[at].id}: people ${people.fallen[at]}, the bot ${its}`
  })
}

const noteLines = (note: SortedGame['notes'][number], lead: string) =>
  titled(`${lead}${stepText(note)}:`, note.text.split(/\r?\n/))

function gameLines(game: SortedGame): string[] {
  return [
    `${game.file}: ${resultText(RULESETS[game.level.ruleset], game)}`,
    ...[...remarksOn(game), ...notesApart(game).flatMap((it) => noteLines(it, 'Note on '))].map(
      (line) => `  ${line}`,
    ),
  ]
}
