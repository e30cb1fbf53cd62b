import { History } from '@lucide/vue'
import type { Command } from '@renderer/state/command'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { useFiles } from './files'
import VersionsDialog from './VersionsDialog.vue'

export function versionCommands(): Command[] {
  // In a browser every save is a new download, which replaces nothing.
  if (!useHost().hasFolders) return []
  const [files, view] = [useFiles(), useWindow()]
  return [
    {
      id: 'versions',
      label: 'Earlier Versions…',
      icon: History,
      enabled: () => view.mode !== 'start' && !!files.file,
      run: () => (view.dialog = { is: VersionsDialog, props: { file: files.file } }),
    },
  ]
}
