// Runs the default export of each TypeScript file named. The project's own code is bundled first,
// as it is in the product, so that a benchmark measures what users get.
import { basename, dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'

const root = resolve(import.meta.dirname, '..')
const outDir = join(root, 'node_modules/.cache/scripts')

/** Plain JavaScript finds other files by where it lies, so it stays there. */
const leaveJavaScript = {
  name: 'leave-javascript',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id.startsWith('.') && id.endsWith('.js') && importer.endsWith('.ts')
      ? { id: pathToFileURL(resolve(dirname(importer), id)).href, external: true }
      : null,
}

for (const file of process.argv.slice(2)) {
  const name = `${basename(file, '.ts')}.js`
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [leaveJavaScript],
    resolve: {
      alias: { '@shared': join(root, 'src/shared'), '@renderer': join(root, 'src/renderer') },
    },
    ssr: { noExternal: ['jsonc-parser'], resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: resolve(file),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: name } },
    },
  })
  await (await import(pathToFileURL(join(outDir, name)).href)).default()
}
