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
    icon: 'src/renderer/app/logo.svg',
    category: 'Game',
    maintainer: AUTHORS,
    synopsis: 'Level editor for the board game Spaceship 47',
  },
  // Left to itself, electron-builder gives the AppImage's menu entry --no-sandbox.
  appImage: { executableArgs: [] },
  mac: {
    target: 'dmg',
    category: 'public.app-category.board-games',
    minimumSystemVersion: '13.0',
    // With no signature at all, macOS calls the app damaged. This ad-hoc one needs no certificate,
    // but the hardened runtime would then refuse Electron's own libraries.
    identity: '-',
    hardenedRuntime: false,
    fileAssociations: [{ ext: 'json', name: 'Spaceship 47 level', rank: 'Alternate' }],
  },
  win: {
    target: 'nsis',
    // Windows lists recent files only of a type that the app has registered. Naming json here would
    // take over every JSON file, so resources/installer.nsh only offers this type for them.
    fileAssociations: [
      { ext: 's47.json', name: 'Spaceship47.Level', description: 'Spaceship 47 level' },
    ],
  },
  nsis: { include: 'resources/installer.nsh' },
}
