import { loadFonts } from '@renderer/canvas/paint'
import { PLAY_CONTEXT } from '@renderer/features/play/context'
import { COMMAND_TABLE } from '@renderer/state/commands'
import { useNotices } from '@renderer/state/notices'
import { guardDoubleClicks } from '@renderer/ui/double-clicks'
import { keepFocus } from '@renderer/ui/keep-focus'
import { createPinia } from 'pinia'
import { createApp, h } from 'vue'
import App from './App.vue'
import { IN_THE_EDITOR } from './designer-tools'
import { editorCommands } from './editor-commands'
import FaultBanner from './FaultBanner.vue'
import '@renderer/ui/styles/fonts.css'
import '@renderer/ui/styles/tokens.css'
import '@renderer/ui/styles/base.css'
import '@renderer/ui/styles/controls.css'
import '@renderer/ui/styles/layout.css'
import '@renderer/ui/styles/print.css'

const app = createApp(() => [h(FaultBanner), h(App)]).use(createPinia())
app.provide(COMMAND_TABLE, editorCommands).provide(PLAY_CONTEXT, IN_THE_EDITOR)
const { report } = useNotices()
app.config.errorHandler = report
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))
// Some of these events are only warnings, and carry no error.
window.addEventListener('error', ({ error }) => error && report(error))

guardDoubleClicks()
keepFocus()
void loadFonts().finally(() => app.mount('#app'))
