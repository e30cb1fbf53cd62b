import { PLAY_CONTEXT } from '@renderer/features/play/context'
import { COMMAND_TABLE } from '@renderer/state/commands'
import { useNotices } from '@renderer/state/notices'
import { guardDoubleClicks } from '@renderer/ui/double-clicks'
import { keepFocus } from '@renderer/ui/keep-focus'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from '../canvas/paint'
import { addFonts } from './fonts'
import { pageCommands } from './page-commands'
import PlaytestPage from './PlaytestPage.vue'
import WhatNext from './WhatNext.vue'
import '@renderer/ui/styles/tokens.css'
import '@renderer/ui/styles/base.css'
import '@renderer/ui/styles/controls.css'
import '@renderer/ui/styles/layout.css'

const app = createApp(PlaytestPage)
  .use(createPinia())
  .provide(COMMAND_TABLE, pageCommands)
  .provide(PLAY_CONTEXT, { Progress: WhatNext })
const { report } = useNotices()
app.config.errorHandler = report
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))

addFonts()
guardDoubleClicks()
keepFocus()
void loadFonts().finally(() => app.mount('#app'))
