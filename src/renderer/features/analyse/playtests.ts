import { usePlay } from '@renderer/features/play/play'
import { useFiles } from '@renderer/persistence/files'
import { useDocument, whenOpened } from '@renderer/state/document'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { amountText, counted, formatCount, freeName, quoted } from '@shared/base/text'
import { FileError } from '@shared/format/file-error'
import {
  mustBeFewEnough,
  playedGame,
  type GameFile,
  type PlayedGame,
} from '@shared/playtests/played-game'
import {
  botsFigures,
  countsBySection,
  peoplesFigures,
  playLikePeople,
} from '@shared/playtests/results'
import {
  finishedOf,
  notesAreCounted,
  holdsAllOf,
  notesIn,
  playTheSame,
  sortGames,
} from '@shared/playtests/sorting'
import type { Result } from '@shared/simulation/analyst'
import type { Counts } from '@shared/simulation/tally'
import { promiseTimeout } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useAnalysis } from './analysis'
import { sectionSpots, useAnalysable, type HeatMap } from './analysis-view'
import { usePractice } from './practice'
import { useRules, useSettings } from './settings'
import { useTask } from './task'

export const PLAYTESTS_TAB = 'People'

/** People's saved games. They stay through edits, and are sorted again as the rules change. */
export const usePlaytests = defineStore('playtests', () => {
  const [analysis, doc, settings, view] = [useAnalysis(), useDocument(), useSettings(), useWindow()]
  const [files, host, play, practice] = [useFiles(), useHost(), usePlay(), usePractice()]
  const [rulesets, rules, task] = [useAnalysable(), useRules(), useTask()]
  const played = shallowRef<PlayedGame[]>([])
  const unread = shallowRef<FileError[]>([])
  const results = shallowRef<Result[]>([])
  /** The id of the section whose notes alone are listed, or else ''. */
  const place = ref('')

  const isOpen = computed(() => played.value.length > 0)
  const isShown = computed(
    () => isOpen.value && view.mode === 'analyse' && analysis.tab === PLAYTESTS_TAB,
  )
  const games = computed(() => sortGames(rulesets, rules.value, played.value))
  const finished = computed(() => finishedOf(games.value))
  const notes = computed(() => notesIn(games.value.filter(notesAreCounted)))
  const people = computed(() => peoplesFigures(rules.value, finished.value))
  const bots = computed(() => botsFigures(settings.analyst, results.value))

  /** Resolves to how many were open already. @throws FileError if there would be too many. */
  async function add(read: (GameFile | FileError)[]): Promise<number> {
    const [before, { level }] = [played.value, doc]
    const [all, failures] = [[...before], [] as FileError[]]
    const names = new Set(before.map(({ file }) => file))
    for (const it of read) {
      const game = it instanceof FileError ? it : playedGame(rulesets, it, level)
      if (game instanceof FileError) failures.push(game)
      else if (!before.some((old) => isAlike(old, game))) {
        // Every tester's file has the same name at first.
        const file = freeName(game.file.replace(/(\.game)?\.json$/i, ''), names)
        names.add(file)
        mustBeFewEnough(all.push({ ...game, file }))
      }
      // The window stays alive between replays.
      await promiseTimeout(0)
    }
    played.value = all
    unread.value = failures
    if (all.length === 0) throw failures[0]
    view.mode = 'analyse'
    analysis.tab = PLAYTESTS_TAB
    return read.length - failures.length - (all.length - before.length)
  }

  const isAlike = (a: PlayedGame, b: PlayedGame) =>
    String(a.flags) === String(b.flags) && holdsAllOf(rulesets, a, b) && holdsAllOf(rulesets, b, a)

  function close(): void {
    played.value = []
    unread.value = []
    place.value = ''
  }

  /** Shows that step in Play, on the version that the game was played on. */
  async function goTo({ file, saved, level }: PlayedGame, step: number): Promise<void> {
    if (!playTheSame(rulesets, level, doc.level)) {
      const answer = await host.ask({
        message: `${file} was not played on the ${doc.ruleset.words.level} as it is now.`,
        detail: `Its own copy of ${quoted(level.title)} can be opened instead. The other games stay open.`,
        buttons: ['Open Its Own Copy', 'Cancel'],
      })
      if (answer !== 0 || !(await files.start(level))) return
    }
    // A tester's win does not count in the designer's campaign.
    await play.resume({ ...saved, level, campaign: undefined, position: step })
  }

  function playBots(): Promise<void> {
    return task.start('The bot is playing', async ({ pool, signal, onProgress }) => {
      const all = await playLikePeople(settings.analyst, pool, settings.job, finished.value, {
        onProgress,
        practise: (job, onProgress) => practice.practise(pool, job, { signal, onProgress }),
      })
      if (!signal.aborted) results.value = all
    })
  }

  const question = [rules, played, () => settings.bot]
  watch(
    question,
    () => {
      task.stop()
      results.value = []
    },
    { flush: 'sync' },
  )
  watch([...question, isShown], () => {
    const isWanted = isShown.value && settings.obstacles.length === 0 && finished.value.length > 0
    if (isWanted && !bots.value && !task.progress.value) void playBots()
  })
  whenOpened(
    () => {
      const isOfIt = ({ level }: PlayedGame) =>
        level.title === doc.level.title || playTheSame(rulesets, level, doc.level)
      place.value = ''
      if (!played.value.some(isOfIt)) close()
    },
    { flush: 'sync' },
  )

  const heatMaps = computed((): Record<string, HeatMap> => {
    const { games, fallen } = people.value
    const where = `${settings.analyst.scenes.fallenText} there`
    const spotsOf =
      (counts?: Counts, per = 1): HeatMap['spots'] =>
      (level) =>
        counts ? sectionSpots('counts')(level, { games: per, counts }) : []
    return {
      people: {
        label: 'People’s defeats',
        legend: `${where}, in people’s ${counted(games, 'game')}`,
        paint: 'danger',
        text: formatCount,
        spots: spotsOf(fallen),
      },
      bots: {
        label: 'Bot’s defeats',
        legend: `${where}, per ${counted(games, 'game')} by the bot`,
        paint: 'danger',
        text: amountText,
        spots: spotsOf(bots.value?.fallen, bots.value && bots.value.games / games),
      },
      notes: {
        label: 'Notes',
        legend: 'Notes written there',
        paint: 'accent',
        text: formatCount,
        spots: spotsOf(countsBySection(rules.value, notes.value)),
      },
    }
  })

  return {
    ...{ isOpen, isShown, games, finished, unread, notes, place, people, results, bots, heatMaps },
    ...{ progress: task.progress, stop: task.stop, playBots, add, close, goTo },
  }
})
