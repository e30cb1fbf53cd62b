// How bots play the games of a run, whatever the ruleset.
import { Random } from '../base/dice/random'
import type { AnyAction } from '../level/ruleset'
import type { AnyGame, Recording } from '../play/play-rules'
import type { Job, Knowledge } from './analyst'
import { botSeed, gameSeed, type Batch } from './runner'

/** Plays the players' side of one level. It never reads a game's dice. */
export interface Bot<Game, Choice> {
  /** Before each game. The seed is for the bot's own luck. */
  begin(seed: number): void
  /** A legal choice. When there is only a roll to make, it is that roll. */
  decide(game: Game): Choice
}

/** Makes any of the choices on offer, with equal chances. */
export function randomBot<Game, Choice>(choicesOf: (game: Game) => Choice[]): Bot<Game, Choice> {
  let random = Random.fromSeed(0)
  return {
    begin(seed) {
      random = Random.fromSeed(seed)
    },
    decide(game) {
      const choices = choicesOf(game)
      return choices[random.below(choices.length)]
    },
  }
}

/** A ruleset's part in a run. `Compiled` is a level and a party, made ready to play. */
interface BotRules<Given extends Job, Compiled, Game, Choice, Action, Tally> {
  compile(job: Given): Compiled
  createBot(name: Given['bot'], compiled: Compiled, knowledge?: Knowledge): Bot<Game, Choice>
  startGame(compiled: Compiled, seed: number): Game
  /** What starting it rolls, in a ruleset that records that. */
  firstRolls?(compiled: Compiled, seed: number): string[] | undefined
  /** Where the rules set no limit, a game is given up after this many. */
  mostRounds?: number
  /** Makes the choices of one game after another, and counts what happens. */
  Scorer: new (compiled: Compiled) => {
    begin(game: Game): void
    play(choice: Choice): void
    end(number: number): void
    total(): Tally
  }
  /** Makes a choice, and returns it with every roll recorded. */
  record(game: Game, choice: Choice): Action
}

export function botGames<
  Given extends Job,
  Compiled,
  Game extends AnyGame,
  Choice,
  Action extends AnyAction,
  Tally,
>(rules: BotRules<Given, Compiled, Game, Choice, Action, Tally>) {
  const { startGame, mostRounds = Infinity } = rules
  const isOn = (game: Game) => game.outcome === 'playing' && game.round <= mostRounds
  let latest: { key: string; compiled: Compiled; bot: Bot<Game, Choice> } | undefined

  /** A worker is sent the same job again and again, and a bot's tables take a while to fill. */
  function prepared(job: Given) {
    const key = JSON.stringify([job.level, job.heroes, job.bot, job.knowledge?.id])
    if (latest?.key === key) return latest
    const compiled = rules.compile(job)
    return (latest = { key, compiled, bot: rules.createBot(job.bot, compiled, job.knowledge) })
  }

  function playBatch(job: Given, { first, count }: Batch): Tally {
    const { compiled, bot } = prepared(job)
    const scorer = new rules.Scorer(compiled)
    for (let number = first; number < first + count; number++) {
      const game = startGame(compiled, gameSeed(job.seed, number))
      scorer.begin(game)
      bot.begin(botSeed(job.seed, number))
      while (isOn(game)) scorer.play(bot.decide(game))
      scorer.end(number)
    }
    return scorer.total()
  }

  function recordGame(job: Given, number: number): Recording<Action> {
    const { compiled, bot } = prepared(job)
    const seed = gameSeed(job.seed, number)
    const game = startGame(compiled, seed)
    const actions: Action[] = []
    bot.begin(botSeed(job.seed, number))
    while (isOn(game)) actions.push(rules.record(game, bot.decide(game)))
    const rolls = rules.firstRolls?.(compiled, seed)
    return { seed, heroes: job.heroes?.length ? job.heroes : undefined, rolls, actions }
  }

  return { playBatch, recordGame }
}
