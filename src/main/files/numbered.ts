import { unique } from '@shared/base/lists'
import { numberedPaths } from '@shared/host/files'
import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { explained, mustBeReplaceable, NO_FOLDER, withRetries, writeAtomically } from './disk'
import { clearSpares, spareFor } from './spares'

/**
 * Writes all of the files or none, and returns their paths.
 * @throws FileError, once every earlier file is as it was.
 */
export async function writeNumbered(path: string, files: readonly Uint8Array[]): Promise<string[]> {
  const paths = numberedPaths(path, files.length)
  if (files.length === 1) await writeAtomically(path, files[0])
  else await writeTogether(paths, files)
  return paths
}

/** As `writeNumbered`, with a path for each. */
export async function writeTogether(paths: string[], files: readonly Uint8Array[]): Promise<void> {
  const swaps = await Promise.all(paths.map(swapFor))
  for (const folder of unique(swaps.map(({ target }) => dirname(target)))) await clearSpares(folder)
  const undoSteps: (() => Promise<void>)[] = []
  let current = swaps[0]
  try {
    // Nothing is touched until every new file is safely on the disk.
    for (const [index, swap] of swaps.entries()) {
      current = swap
      await mustBeReplaceable(swap.path)
      undoSteps.push(() => rm(swap.fresh, { force: true }))
      await writeFile(swap.fresh, files[index], { flag: 'wx', flush: true })
      if (swap.existing) await chmod(swap.fresh, swap.existing.mode).catch(() => undefined)
    }
    for (current of swaps) {
      const { target, fresh, old, existing } = current
      if (existing) {
        await withRetries(() => rename(target, old))
        undoSteps.push(() => rename(old, target))
      }
      await withRetries(() => rename(fresh, target))
      if (!existing) undoSteps.push(() => rm(target))
    }
  } catch (error) {
    for (const undo of undoSteps.reverse()) await withRetries(undo).catch(() => undefined)
    throw explained(error, current.path, NO_FOLDER)
  }
  await Promise.allSettled(swaps.map(({ old }) => withRetries(() => rm(old, { force: true }))))
}

/** Where a file really goes, and where its new and old contents wait meanwhile. */
async function swapFor(path: string) {
  const target = await realpath(path).catch(() => path)
  const existing = await stat(target).catch(() => undefined)
  return { path, target, existing, fresh: spareFor(target, 'new'), old: spareFor(target, 'old') }
}
