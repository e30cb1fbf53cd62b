// The layers. In each list, a folder may import only those before it.
const LAYERS = {
  'src/shared': [
    'base',
    'format',
    'map',
    'drawing',
    'level',
    'play',
    'simulation',
    'playtests',
    'print',
    'import',
    'campaign',
    'host',
    'games',
    'registry',
  ],
  'src/shared/games/[^/]+': [
    'model',
    'engine',
    'drawing',
    'checks',
    'edits',
    'play',
    'bots',
    'analysis',
    'print',
  ],
  'src/renderer': [
    'host',
    'state',
    'ui',
    'canvas',
    'persistence',
    'features',
    'games',
    'playtester',
    'app',
  ],
  'src/renderer/features': ['edit', 'play', 'analyse', 'print', 'campaign', 'library'],
}

const ENTRIES = '^src/(cli|main|renderer/(app|playtester))/'

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

const layerRules = Object.entries(LAYERS).flatMap(([parent, folders]) => [
  ...folders
    .slice(0, -1)
    .map((folder, at) =>
      forbid(
        `${folder}-imports-a-later-layer`,
        { path: `^${parent}/${folder}/` },
        { path: `^${parent}/(${folders.slice(at + 1).join('|')})/` },
      ),
    ),
  forbid(
    'folder-is-not-a-listed-layer',
    {},
    { path: `^${parent}/[^/]+/`, pathNot: `^${parent}/(${folders.join('|')})/` },
  ),
])

export default {
  forbidden: [
    forbid('circle-of-files', {}, { circular: true }),
    { ...forbid('circle-of-folders', { path: '^src/' }, { circular: true }), scope: 'folder' },
    ...layerRules,
    forbid(
      'imports-another-game',
      { path: '^src/[^/]+/games/([^/]+)/' },
      { path: '^src/[^/]+/games/[^/]+/', pathNot: '/games/$1/' },
    ),
    forbid(
      'generic-code-imports-a-game',
      { pathNot: '/games/[^/]+/|/registry[/.]' },
      { path: '^src/[^/]+/games/[^/]+/' },
    ),
    forbid(
      'only-an-entry-imports-the-registry',
      { pathNot: [ENTRIES, '/registry/'] },
      { path: '/registry[/.]' },
    ),
    forbid('shared-imports-a-process', { path: '^src/shared/' }, { pathNot: '^src/shared/' }),
    forbid('renderer-imports-a-process', { path: '^src/renderer/' }, { path: '^src/(main|cli)/' }),
    forbid('imports-the-renderer', { path: '^src/(main|cli)/' }, { path: '^src/renderer/' }),
    forbid('main-imports-the-command', { path: '^src/main/' }, { path: '^src/cli/' }),
    forbid(
      'command-imports-electron-code',
      { path: '^src/(cli|main/files)/' },
      { path: '^src/main/[^/]+$' },
    ),
  ],
  options: {
    includeOnly: '^src/',
    tsConfig: { fileName: 'tsconfig.json' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
}
