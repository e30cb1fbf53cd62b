import { levelDiffers, readGame, unknownKeysInGame } from '@shared/level/game-file'
import { Refusal } from '@shared/playtest/rules'
import type { Happening } from '@shared/rulesets/spaceship47/engine/happenings'
import { positionOf, RULES } from '@shared/rulesets/spaceship47/engine/play'
import { startGame } from '@shared/rulesets/spaceship47/engine/round'
import { speltFor } from '@shared/rulesets/spaceship47/game-references'
import { DEFAULT_SEED } from '@shared/rulesets/spaceship47/game-schema'
import { logLines, logText } from '@shared/rulesets/spaceship47/log'
import { noteText } from '@shared/rulesets/spaceship47/saved-game'
import { capitalised } from '@shared/text'
import { Command } from 'commander'
import { readBytes } from '../main/files/disk'
import { loadLevel, playableMission } from './input'
import { EXIT, Failure, print, printJson, tell } from './output'

export const replay = new Command('replay')
  .description('play a saved game on a level and print its log')
  .argument('<file>', 'a level file')
  .argument('<game>', 'a saved game')
  .option('--json', 'print the final position as JSON')
  .action(async (file: string, gameFile: string, options: { json?: boolean }) => {
    const { level } = await loadLevel(file)
    const saved = speltFor(level, readGame(await readBytes(gameFile), gameFile))
    for (const { message } of unknownKeysInGame(saved)) {
      tell(`Warning: ${gameFile}: ${message}`)
    }
    if (levelDiffers(saved, level)) {
      tell(`Warning: ${file} differs from the level that this game was played on.`)
    }
    const mission = playableMission(file, level, saved.heroes)

    // An action's lines wait until it has proved legal to its last roll.
    const pending: Happening[] = []
    const listener = (happening: Happening) => void pending.push(happening)
    const flush = (note?: string) => {
      const happenings = pending.splice(0)
      if (!options.json) print(logText(logLines(mission, happenings)) + noteText(note))
    }

    const game = startGame(mission, saved.seed ?? DEFAULT_SEED, listener)
    flush(saved.note)
    saved.actions.forEach((action, index) => {
      try {
        RULES.perform(game, action, listener)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        throw new Failure(
          `${gameFile}: Action ${index + 1} is illegal. ${error.message}`,
          EXIT.errors,
        )
      }
      flush(action.note)
    })
    if (options.json) printJson(positionOf(game))
    else if (game.outcome === 'playing')
      print(`Still playing, in the ${capitalised(game.phase)} phase of round ${game.round}.\n`)
  })
