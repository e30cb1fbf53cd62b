// The shared functions with the real games handed in, as an entry hands them.
import * as campaignFile from '@shared/campaign/campaign-file'
import * as clipboard from '@shared/level/clipboard'
import * as cut from '@shared/level/cut'
import * as levelFile from '@shared/level/level-file'
import * as limits from '@shared/level/within-limits'
import { doubtsAfterParting } from '@shared/map/twins'
import * as gameFiles from '@shared/play/game-file'
import * as inProgress from '@shared/play/game-in-progress'
import * as playRules from '@shared/play/play-rules'
import * as layOut from '@shared/print/lay-out'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { RULESETS } from '@shared/registry/rulesets'
import * as findings from '@shared/simulation/analyst'
import * as comparing from '@shared/simulation/comparison'
import * as csv from '@shared/simulation/csv'
import * as whatIfs from '@shared/simulation/experiments'
import * as tuning from '@shared/simulation/tune'

const withAll = (work) => work.bind(null, RULESETS)

export const readLevel = withAll(levelFile.readLevel)
export const writeLevel = withAll(levelFile.writeLevel)
export const readLevelOrCampaign = withAll(campaignFile.readLevelOrCampaign)
export const readCut = withAll(cut.readCut)
export const readGame = withAll(gameFiles.readGame)
export const writeGame = withAll(gameFiles.writeGame)
export const levelDiffers = withAll(gameFiles.levelDiffers)
export const unknownKeysInGame = withAll(gameFiles.unknownKeysInGame)
export const gameOn = withAll(inProgress.gameOn)
export const gameFile = withAll(gameFiles.gameFile)
export const extraPages = withAll(layOut.extraPages)

const withDefaults = (layOut) => (source, chosen) =>
  layOut(RULESETS, source, { ...DEFAULT_OPTIONS, ...chosen })
export const layOutCampaign = withDefaults(layOut.layOutCampaign)
export const layOutMap = withDefaults(layOut.layOutMap)
export const layOutSheet = withDefaults(layOut.layOutSheet)

const rulesetOf = ({ ruleset }) => RULESETS[ruleset]
export const analystOf = (level) => rulesetOf(level).analyst
export const playRulesOf = (level) => rulesetOf(level).play

export const findProblems = (level) => rulesetOf(level).checks.reviewLevel(level).problems
export const doubtsAfter = (before, after) =>
  doubtsAfterParting(before.map, after.map, () => rulesetOf(after).checks.references(after))
export const mustStayWithinLimits = (before, after) =>
  limits.mustStayWithinLimits(rulesetOf(after), before, after)

/** A game's `pasteItems`, taking what is on the clipboard. */
export const fromClipboard = (pasteItems) => (level, text: string, place) =>
  pasteItems(level, clipboard.readCopy(RULESETS, text, level), place)

export const speltFor = (level, game) => playRules.speltFor(playRulesOf(level), level, game)
export const logOf = (saved, timeline) => gameFiles.logOf(playRulesOf(saved), saved, timeline)

export const comparison = (before, after) =>
  comparing.comparison(analystOf(before.job.level), before, after)
export const csvOf = (results) => csv.csvOf(rulesetOf(results[0].job.level), results)
export const findingsOf = (job, tally) => findings.findingsOf(analystOf(job.level), job, tally)
export const experiments = (pool, job, tally, following?) =>
  whatIfs.experiments(analystOf(job.level), pool, job, tally, following)
export const tune = (pool, job, target, following?) =>
  tuning.tune(analystOf(job.level), pool, job, target, following)
