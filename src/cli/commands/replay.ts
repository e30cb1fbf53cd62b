import { FileError } from '@shared/format/file-error'
import {
  levelDiffers,
  logOf,
  readGame,
  rulesetClash,
  unknownKeysInGame,
} from '@shared/play/game-file'
import { replayOn, speltFor } from '@shared/play/play-rules'
import { RULESETS } from '@shared/registry/rulesets'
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
    const saved = readGame(RULESETS, await readBytes(gameFile), gameFile)
    const clash = rulesetClash(RULESETS, saved, level, file)
    if (clash) throw new FileError(gameFile, clash)
    for (const { message } of unknownKeysInGame(RULESETS, saved)) {
      tell(`Warning: ${gameFile}: ${message}`)
    }
    if (levelDiffers(RULESETS, saved, level)) {
      tell(`Warning: ${file} differs from the level that this game was played on.`)
    }
    const rules = RULESETS[level.ruleset].play
    const recording = speltFor(rules, level, saved)
    mustPlay(file, rules.blockers(level, recording.heroes))

    const { timeline, stop } = replayOn(rules, level, recording)
    if (!timeline) {
      throw new Failure(
        `${gameFile}: The rolls that begin round 1 are illegal. ${stop.reason}`,
        EXIT.errors,
      )
    }
    if (!options.json) print(logOf(rules, saved, timeline))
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
