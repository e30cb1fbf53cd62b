import { loadFonts } from '@renderer/canvas/painting/paint'
import { browserHost } from '@renderer/host/browser'
import { desktopHost } from '@renderer/host/desktop'
import { useNotices } from '@renderer/state/notices'
import { guardDoubleClicks } from '@renderer/ui/double-clicks'
import { keepFocus } from '@renderer/ui/focus/keep-focus'
import type { Bridge } from '@shared/host/bridge'
import { createEditor } from './editor'
import '@renderer/ui/styles/fonts.css'
import '@renderer/ui/styles/tokens.css'
import '@renderer/ui/styles/base.css'
import '@renderer/ui/styles/controls.css'
import '@renderer/ui/styles/layout.css'
import '@renderer/ui/styles/print.css'

const { desktop } = window as { desktop?: Bridge }
const app = createEditor(desktop ? desktopHost(desktop) : browserHost())
const { report } = useNotices()
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))
// Some of these events are only warnings, and carry no error.
window.addEventListener('error', ({ error }) => error && report(error))

guardDoubleClicks()
keepFocus()
void loadFonts().finally(() => app.mount('#app'))
