import { createPinia } from 'pinia'
import { createApp, h } from 'vue'
import { loadFonts } from './canvas/paint'
import { IN_THE_EDITOR } from './play/designer-tools'
import { SURROUNDINGS } from './play/surroundings'
import FaultBanner from './safety/FaultBanner.vue'
import App from './shell/App.vue'
import { COMMAND_TABLE } from './shell/commands'
import { guardDoubleClicks } from './shell/double-clicks'
import { editorCommands } from './shell/editor-commands'
import { keepFocus } from './shell/keep-focus'
import { useNotices } from './shell/notices'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/layout.css'
import './styles/print.css'

const app = createApp(() => [h(FaultBanner), h(App)]).use(createPinia())
app.provide(COMMAND_TABLE, editorCommands).provide(SURROUNDINGS, IN_THE_EDITOR)
const { report } = useNotices()
app.config.errorHandler = report
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))
// Some of these events are only warnings, and carry no error.
window.addEventListener('error', ({ error }) => error && report(error))

guardDoubleClicks()
keepFocus()
void loadFonts().finally(() => app.mount('#app'))
