import {
  ChartColumn,
  FilePlus2,
  FolderOpen,
  House,
  Import,
  Info,
  Keyboard,
  PanelRightClose,
  PencilRuler,
  Play,
  Printer,
  Redo2,
  Save,
  Search,
  Undo2,
  Users,
} from '@lucide/vue'
import { lookCommands, panCommands, zoomCommands } from '@renderer/canvas/view-commands'
import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import ImportMapDialog from '@renderer/features/library/ImportMapDialog.vue'
import NewLevelDialog from '@renderer/features/library/NewLevelDialog.vue'
import { useRewrites } from '@renderer/features/campaign/rewrites'
import { useOpening } from '@renderer/features/library/opening'
import { usePlay } from '@renderer/features/play/play'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { only, type Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { usePending } from '@renderer/state/pending'
import { useWindow, type Mode } from '@renderer/state/window'
import { focusRegion } from '@renderer/ui/focus/regions'
import { capitalised } from '@shared/base/text'
import AboutBox from './AboutBox.vue'
import CommandPalette from './CommandPalette.vue'
import { OTHER_RULESETS } from './registry'
import ShortcutSheet from './ShortcutSheet.vue'

/** The commands that belong to no one mode. */
export function windowCommands(): Command[] {
  const [doc, files, view, play] = [useDocument(), useFiles(), useWindow(), usePlay()]
  const [campaign, campaignFiles, rewrites] = [useCampaign(), useCampaignFiles(), useRewrites()]
  const mode = (id: Mode, label: string, keys: string, icon: Command['icon']): Command => ({
    id: `mode-${id}`,
    label,
    keys: [keys],
    icon,
    checked: () => view.mode === id,
    run: () => (view.mode = id),
  })
  const isPlaying = () => view.mode === 'play'
  const hasLevel = () => view.mode !== 'start'
  const saver = () => (hasLevel() ? files : campaignFiles)
  const history = (way: 'canUndo' | 'canRedo') =>
    isPlaying() ? play : rewrites[way] ? rewrites : hasLevel() ? doc : campaign

  return [
    {
      id: 'new',
      label: 'New Level…',
      keys: ['Mod+N'],
      icon: FilePlus2,
      run: () => (view.dialog = { is: NewLevelDialog }),
    },
    ...OTHER_RULESETS.map((ruleset) => ({
      id: `new-level-${ruleset.id}`,
      label: `New ${ruleset.name} ${capitalised(ruleset.words.level)}`,
      icon: FilePlus2,
      run: () => files.start(ruleset.newLevel()),
    })),
    { id: 'open', label: 'Open…', keys: ['Mod+O'], icon: FolderOpen, run: useOpening().open },
    {
      id: 'import-map',
      label: 'Import a Map…',
      icon: Import,
      run: () => (view.dialog = { is: ImportMapDialog }),
    },
    {
      id: 'import-games',
      label: 'Import Playtesters’ Games…',
      icon: Users,
      run: useOpening().importGames,
    },
    ...only(
      () => hasLevel() || campaign.isOpen,
      [
        { id: 'save', label: 'Save', keys: ['Mod+S'], icon: Save, run: () => saver().save() },
        { id: 'save-as', label: 'Save As…', keys: ['Mod+Shift+S'], run: () => saver().saveAs() },
        { id: 'close-level', label: 'Start Screen', icon: House, run: campaignFiles.close },
      ],
    ),
    ...only(hasLevel, [
      mode('edit', 'Edit', 'Mod+1', PencilRuler),
      mode('play', 'Play', 'Mod+2', Play),
      mode('analyse', 'Analyse', 'Mod+3', ChartColumn),
      mode('print', 'Print', 'Mod+4', Printer),
    ]),
    ...only(
      () => hasLevel() || campaign.isOpen,
      [
        {
          id: 'undo',
          label: 'Undo',
          keys: ['Mod+Z'],
          icon: Undo2,
          inText: 'undo',
          enabled: () => history('canUndo').canUndo || (!isPlaying() && !!usePending().typing),
          run: () => history('canUndo').undo(),
        },
        {
          id: 'redo',
          label: 'Redo',
          keys: ['Mod+Shift+Z', 'Mod+Y'],
          icon: Redo2,
          inText: 'redo',
          enabled: () => history('canRedo').canRedo,
          run: () => history('canRedo').redo(),
        },
      ],
    ),
    ...only(
      () => hasLevel() && view.mode !== 'print',
      [
        ...zoomCommands(),
        {
          id: 'wide-map',
          label: 'Hide the Side Panel',
          keys: ['F4'],
          icon: PanelRightClose,
          checked: () => !view.showsPanel,
          run: () => (view.showsPanel = !view.showsPanel),
        },
      ],
    ),
  ]
}

/** The commands that help to find things, and to see them. */
export function helpCommands(): Command[] {
  const view = useWindow()
  return [
    {
      id: 'palette',
      label: 'Find a Command…',
      keys: ['Mod+K'],
      icon: Search,
      run: () => (view.dialog = { is: CommandPalette }),
    },
    {
      id: 'shortcuts',
      label: 'Keyboard Shortcuts',
      keys: ['F1', '?'],
      icon: Keyboard,
      run: () => (view.dialog = { is: ShortcutSheet }),
    },
    {
      id: 'about',
      label: 'About Spaceship 47 Level Editor',
      icon: Info,
      run: () => (view.dialog = { is: AboutBox }),
    },
    {
      id: 'region-next',
      label: 'Next Part of the Window',
      keys: ['F6'],
      run: () => focusRegion(1),
    },
    {
      id: 'region-previous',
      label: 'Previous Part of the Window',
      keys: ['Shift+F6'],
      run: () => focusRegion(-1),
    },
    ...lookCommands(),
    ...panCommands(),
  ]
}
