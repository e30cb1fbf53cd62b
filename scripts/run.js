// Runs the default export of each TypeScript file named, with the project's import alias.
import { resolve } from 'node:path'
import { runnerImport } from 'vite'

const alias = { '@shared': resolve(import.meta.dirname, '../src/shared') }

for (const file of process.argv.slice(2)) {
  const { module } = await runnerImport(resolve(file), { resolve: { alias } })
  await module.default()
}
