import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from '../canvas/paint'
import { SURROUNDINGS } from '../play/surroundings'
import { COMMAND_TABLE } from '../shell/commands'
import { guardDoubleClicks } from '../shell/double-clicks'
import { keepFocus } from '../shell/keep-focus'
import { useNotices } from '../shell/notices'
import { addFonts } from './fonts'
import { pageCommands } from './page-commands'
import PlaytestPage from './PlaytestPage.vue'
import WhatNext from './WhatNext.vue'
import '../styles/tokens.css'
import '../styles/base.css'
import '../styles/controls.css'
import '../styles/layout.css'

const app = createApp(PlaytestPage)
  .use(createPinia())
  .provide(COMMAND_TABLE, pageCommands)
  .provide(SURROUNDINGS, { Progress: WhatNext })
const { report } = useNotices()
app.config.errorHandler = report
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))

addFonts()
guardDoubleClicks()
keepFocus()
void loadFonts().finally(() => app.mount('#app'))
