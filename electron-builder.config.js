// The installers that `npm run dist` makes. See docs/installing.md.
const AUTHORS = 'The Spaceship 47 Level Editor contributors'
const NAME = 'spaceship47-level-editor'

export default {
  appId: `unofficial.${NAME}`,
  artifactName: '${name}-${version}-${arch}.${ext}',
  directories: { output: 'dist', buildResources: 'resources' },
  icon: 'resources/icon.png',
  // The levels, fonts and libraries are all bundled into out/.
  files: ['out/**', '!out/cli', 'resources/icon.png', '!node_modules'],
  npmRebuild: false,
  // Outside the archive, where people can read them.
  extraResources: [
    { from: 'LICENSE', to: 'licences/editor.txt' },
    { from: 'out', to: 'licences', filter: ['*/licences.txt', '!cli'] },
  ],
  electronDist: process.env.ELECTRON_OVERRIDE_DIST_PATH || undefined,
  publish: null,
  // A deb needs both fields. The project has no home page or e-mail address to put in them.
  extraMetadata: { author: { name: AUTHORS }, homepage: '', desktopName: `${NAME}.desktop` },
  linux: {
    target: ['AppImage', 'deb'],
    // Linux desktops look for no picture as large as icon.png.
    icon: 'src/renderer/shell/logo.svg',
    category: 'Game',
    maintainer: AUTHORS,
    synopsis: 'Level editor for the board game Spaceship 47',
  },
  mac: { target: 'dmg', category: 'public.app-category.board-games' },
  win: { target: 'nsis' },
}
