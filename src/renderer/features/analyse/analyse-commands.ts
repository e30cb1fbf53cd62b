import { Download, Pin, RefreshCw, Skull, Square, Timer, Trophy } from '@lucide/vue'
import { usePlay } from '@renderer/features/play/play'
import { useFiles } from '@renderer/persistence/files'
import { only, type Command } from '@renderer/state/command'
import { useNotices } from '@renderer/state/notices'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { encoded } from '@shared/base/text'
import { csvOf } from '@shared/simulation/csv'
import { examplesOf } from '@shared/simulation/tally'
import { watch } from 'vue'
import { useAnalysis } from './analysis'
import { analysed } from './analysis-view'
import { useHeat } from './heat'
import { useSettings } from './settings'
import { gameWorkers, useTask } from './task'
import { useTuning } from './tuning'

export const ANALYSE_TOOLS = [
  { id: 'watch-win', label: 'Typical win' },
  { id: 'watch-loss', label: 'Typical loss' },
  { id: 'analyse-pin', label: 'Pin result' },
  { id: 'import-games', label: 'People’s games' },
  { id: 'export-csv', label: 'Export CSV' },
]

export function analyseCommands(): Command[] {
  const [analysis, heat, settings, tuning] = [useAnalysis(), useHeat(), useSettings(), useTuning()]
  const [files, notices] = [useFiles(), useNotices()]
  const [play, view, recording] = [usePlay(), useWindow(), useTask()]
  // Its own worker, so that a click does not queue behind the bot's practice.
  const recorder = gameWorkers()

  function watchCommand(
    example: keyof ReturnType<typeof examplesOf>,
    command: Pick<Command, 'id' | 'label' | 'icon'>,
  ): Command {
    const numberOf = () => analysis.tally && examplesOf(analysis.tally)[example]
    return {
      ...command,
      enabled: () => numberOf() !== undefined,
      run() {
        const [job, number] = [analysis.job, numberOf()!]
        return recording.start('Replaying', async ({ signal }) => {
          const game = await recorder.call((remote) => remote.recordGame(job, number), signal)
          if (view.mode !== 'analyse' || analysis.job !== job) return
          if (!(await play.resume({ ...game, position: 0, watched: true }))) return
          notices.tell(
            'This is one of the bots’ games. Press Redo, or drag the timeline, to watch.',
          )
          const notice = notices.passing
          watch(
            () => play.saved?.watched,
            () => notices.dismiss(notice),
            { once: true },
          )
        })
      },
    }
  }

  async function exportCsv(): Promise<void> {
    const runs = Object.values(analysis.runs).flatMap((run) => run ?? [])
    const results = [...runs, ...analysis.parties].map(({ job, tally }) => ({
      job: { ...job, level: settings.job.level },
      tally,
    }))
    const file = await useHost().saveAs('csv', files.title, encoded(csvOf(analysed(), results)))
    if (file) notices.tell(`Exported ${file.name}.`)
  }

  return only(
    () => view.mode === 'analyse',
    [
      {
        id: 'analyse-start',
        label: 'Analyse Again',
        icon: RefreshCw,
        enabled: () => analysis.state === 'stopped',
        run: analysis.start,
      },
      {
        id: 'analyse-stop',
        label: 'Stop the Bots',
        keys: ['Escape'],
        icon: Square,
        enabled: () => !!(analysis.progress ?? tuning.progress),
        run() {
          analysis.stop()
          tuning.stop()
        },
      },
      {
        id: 'analyse-pin',
        label: 'Pin This Result',
        icon: Pin,
        enabled: () => !!analysis.ladder.standard,
        run: analysis.pin,
      },
      {
        id: 'analyse-tune',
        label: 'Tune to a Win Rate',
        enabled: () => settings.obstacles.length === 0,
        run: () => (analysis.tab = 'Tune'),
      },
      watchCommand('typicalWin', { id: 'watch-win', label: 'Watch a Typical Win', icon: Trophy }),
      watchCommand('typicalLoss', { id: 'watch-loss', label: 'Watch a Typical Loss', icon: Skull }),
      watchCommand('shortest', {
        id: 'watch-shortest',
        label: 'Watch the Shortest Game',
        icon: Timer,
      }),
      {
        id: 'export-csv',
        label: 'Export Results as CSV…',
        icon: Download,
        enabled: () => !!analysis.tally,
        run: exportCsv,
      },
      ...Object.entries(analysed().analysisView.heatMaps).map(([name, { label }]) => ({
        id: `heat-${name}`,
        label: `Heat Map: ${label}`,
        enabled: () => name in heat.maps,
        checked: () => heat.name === name,
        run: () => (heat.name = name),
      })),
    ],
  )
}
