import { FileError } from '@shared/format/file-error'
import { inOrder } from '@shared/map/section-order'
import { levelDiffers, readGame, unknownKeysInGame } from '@shared/play/game-file'
import { DEFAULT_SEED } from '@shared/play/play-rules'
import { logOf, rulesetClash } from '@shared/play/saved-game'
import { blockersOf, playRulesOf, speltFor } from '@shared/registry/play-rules'
import { Command } from 'commander'
import { readBytes } from '../../main/files/disk'
import { loadLevel, mustPlay } from '../input'
import { EXIT, Failure, print, printJson, tell } from '../output'

export const replay = new Command('replay')
  .description('play a saved game on a level and print its log')
  .argument('<file>', 'a level file')
  .argument('<game>', 'a saved game')
  .option('--json', 'print the final position as JSON')
  .action(async (file: string, gameFile: string, options: { json?: boolean }) => {
    const { level } = await loadLevel(file)
    const saved = readGame(await readBytes(gameFile), gameFile)
    const clash = rulesetClash(saved, level, file)
    if (clash) throw new FileError(gameFile, clash)
    for (const { message } of unknownKeysInGame(saved)) {
      tell(`Warning: ${gameFile}: ${message}`)
    }
    if (levelDiffers(saved, level)) {
      tell(`Warning: ${file} differs from the level that this game was played on.`)
    }
    const rules = playRulesOf(level)
    const { seed = DEFAULT_SEED, heroes, carried, actions } = speltFor(level, saved)
    mustPlay(file, blockersOf(level, heroes))

    const { timeline, stop } = rules
      .start(inOrder(level, saved.sectionOrder), { seed, heroes, carried })
      .replay(actions)
    if (!options.json) print(logOf(saved, timeline))
    if (stop) {
      throw new Failure(
        `${gameFile}: Action ${stop.number} is illegal. ${stop.reason}`,
        EXIT.errors,
      )
    }
    const { game } = timeline
    if (options.json) printJson(rules.positionOf(game))
    else if (game.outcome === 'playing') print(`Still playing, ${rules.standing(game)}.\n`)
  })
