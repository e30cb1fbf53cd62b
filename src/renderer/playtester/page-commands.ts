import { BookOpen, Dices, Download, FolderOpen, House, Redo2, StickyNote, Undo2 } from '@lucide/vue'
import { lookCommands, panCommands, zoomCommands } from '@renderer/canvas/view-commands'
import { playCommands } from '@renderer/features/play/commands'
import { usePlay } from '@renderer/features/play/play'
import { only, type Command } from '@renderer/state/command'
import { useWindow } from '@renderer/state/window'
import NoteDialog from './NoteDialog.vue'
import { usePlaytest } from './playtest'
import RulesDialog from './RulesDialog.vue'

export function pageCommands(): Command[] {
  const [play, playtest, view] = [usePlay(), usePlaytest(), useWindow()]
  const isAtMap = () => view.mode === 'play'
  return [
    ...playCommands(),
    ...lookCommands(),
    {
      id: 'game-open',
      label: 'Open a saved game…',
      keys: ['Mod+O'],
      icon: FolderOpen,
      run: playtest.open,
    },
    {
      id: 'game-save',
      label: 'Save the game to send back',
      keys: ['Mod+S'],
      icon: Download,
      enabled: () => !!play.timeline,
      run: play.save,
    },
    ...only(isAtMap, [
      ...zoomCommands(),
      ...panCommands(),
      { id: 'welcome', label: 'Welcome page', icon: House, run: () => (view.mode = 'start') },
      {
        id: 'rules',
        label: 'Rules',
        keys: ['R', '?'],
        icon: BookOpen,
        run: () => (view.dialog = { is: RulesDialog }),
      },
    ]),
    ...only(
      () => isAtMap() && !!play.timeline,
      [
        {
          id: 'note',
          label: 'Add a note',
          keys: ['T'],
          icon: StickyNote,
          run: () => (view.dialog = { is: NoteDialog }),
        },
        {
          id: 'play-new',
          label: 'New game',
          icon: Dices,
          run: () => playtest.begin(playtest.current),
        },
        {
          id: 'undo',
          label: 'Undo',
          keys: ['Mod+Z'],
          icon: Undo2,
          inText: 'undo',
          enabled: () => play.canUndo,
          run: play.undo,
        },
        {
          id: 'redo',
          label: 'Redo',
          keys: ['Mod+Shift+Z', 'Mod+Y'],
          icon: Redo2,
          inText: 'redo',
          enabled: () => play.canRedo,
          run: play.redo,
        },
      ],
    ),
  ]
}
