import { usePlayContext } from '@renderer/features/play/context'
import { usePlayParts } from '@renderer/features/play/part'
import { browserHost } from '@renderer/host/browser'
import { useCommandRows } from '@renderer/state/commands'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets } from '@renderer/state/provided'
import { guardDoubleClicks } from '@renderer/ui/double-clicks'
import { keepFocus } from '@renderer/ui/focus/keep-focus'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from '../canvas/painting/paint'
import { addFonts } from './fonts'
import { pageCommands } from './page-commands'
import PlaytestPage from './PlaytestPage.vue'
import { RULESETS } from './registry'
import WhatNext from './WhatNext.vue'
import '@renderer/ui/styles/tokens.css'
import '@renderer/ui/styles/base.css'
import '@renderer/ui/styles/controls.css'
import '@renderer/ui/styles/layout.css'

const app = createApp(PlaytestPage)
  .use(createPinia())
  .provide(useHost.key, browserHost())
  .provide(useRulesets.key, RULESETS)
  .provide(usePlayParts.key, RULESETS)
  .provide(useCommandRows.key, pageCommands)
  .provide(usePlayContext.key, { Progress: WhatNext })
const { report } = useNotices()
app.config.errorHandler = report
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))

addFonts()
guardDoubleClicks()
keepFocus()
void loadFonts().finally(() => app.mount('#app'))
