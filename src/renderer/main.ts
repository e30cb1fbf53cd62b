import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { loadFonts } from './canvas/paint'
import App from './shell/App.vue'
import { useNotices } from './shell/notices'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/print.css'

const app = createApp(App).use(createPinia())
const { report } = useNotices()
app.config.errorHandler = report
window.addEventListener('unhandledrejection', ({ reason }) => report(reason))

void loadFonts().finally(() => app.mount('#app'))
