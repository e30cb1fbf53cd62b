import { useFiles } from '@renderer/persistence/files'
import { useNotices } from '@renderer/state/notices'
import { useRulesets, useWorkers } from '@renderer/state/provided'
import { WorkerPool } from '@shared/base/worker-pool'
import { FileError } from '@shared/format/file-error'
import type { OpenedFile } from '@shared/host/files'
import {
  describeImport,
  levelOnMap,
  USUAL_SQUARE,
  type ImportedMap,
  type readUniversalVtt,
} from '@shared/import/universal-vtt'

/** A refusal comes as a value, since an error loses its fields between threads. */
export type ReadMap = (
  ...values: Parameters<typeof readUniversalVtt>
) => Promise<ImportedMap | Pick<FileError, 'reason' | 'line'>>

/** Starts a new level on a Universal VTT map. @throws FileError */
export async function importMap({ bytes, name }: OpenedFile, square = USUAL_SQUARE): Promise<void> {
  const [files, notices] = [useFiles(), useNotices()]
  // A worker of its own, since only ending it frees the memory that a large picture took.
  const workers = new WorkerPool<ReadMap>(useWorkers().import, 'The map could not be read.')
  const waiting = { tone: 'news', text: `Importing ${name}…` } as const
  notices.show(waiting)
  const read = await workers
    .during(() => workers.call(async (read) => read(bytes, name, square)))
    .finally(() => notices.dismiss(waiting))
  if ('reason' in read) throw new FileError(name, read.reason, read.line)

  const level = levelOnMap(Object.values(useRulesets())[0].newLevel(), read.map, name)
  if (!(await files.start(level))) return
  const news = `Imported ${describeImport(read.map)}, at ${square} mm to a grid square.`
  notices.tell([news, ...read.warnings].join(' '))
}
