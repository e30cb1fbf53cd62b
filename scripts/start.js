// Builds the app if its source has changed, and starts it as `s47 open` does.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'

const root = join(import.meta.dirname, '..')
const SOURCES = ['src', 'scenarios', 'resources', 'scripts']
const BUILT = ['out/main/index.cjs', 'out/renderer/index.html', 'out/cli/launch.js']

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

/** A folder's own time counts too, since that is what shows a deletion. */
function isBuilt() {
  const sources = readdirSync(root, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return entry.name
    if (!SOURCES.includes(entry.name)) return []
    const within = readdirSync(entry.name, { recursive: true })
    return [entry.name, ...within.map((name) => join(entry.name, name))]
  })
  return Math.max(...sources.map(changedAt)) < Math.min(...BUILT.map(changedAt))
}

const args = process.argv.slice(2)
const named = args.find((arg) => !arg.startsWith('-'))
// npm runs this in the checkout, wherever the command was typed.
const file = named && resolve(process.env.INIT_CWD ?? '.', named)
process.chdir(root)

if (!isBuilt()) {
  console.log('Building the editor.')
  const { status } = spawnSync('npm run build --silent', { shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

const { launch } = await import('../out/cli/launch.js')
process.exitCode = await launch({
  file,
  inBrowser: args.includes('--web'),
  developing: args.includes('--dev'),
  flags: args.filter((arg) => arg.startsWith('-')),
})
