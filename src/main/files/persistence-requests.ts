import type { Requests } from '@shared/host/host'
import type { PersistenceRequests } from '@shared/host/persistence'
import type { ChosenFiles } from './chosen-files'
import { writeAtomically, writeAtomicallyIf } from './disk'
import { draftRequests } from './drafts'
import type { EarlierVersions } from './earlier-versions'
import { stampOnDisk, stampWatcher } from './stamps'

export function persistenceRequests(
  files: ChosenFiles,
  versions: EarlierVersions,
  draftsFolder: string,
): PersistenceRequests & Pick<Requests, 'save'> {
  const stampNow = stampWatcher()
  return {
    ...draftRequests(draftsFolder, files),
    stampOf: async (handle) => stampNow(files.pathOf(handle)),
    async save(handle, bytes) {
      const path = files.pathOf(handle)
      await versions.around(path, () => writeAtomically(path, bytes))
    },
    async saveOver(handle, bytes, stamp) {
      const path = files.pathOf(handle)
      // Where the file is gone there is nothing to lose.
      const isAsKnown = async () => ((await stampOnDisk(path)) ?? stamp) === stamp
      return versions.around(path, () => writeAtomicallyIf(path, bytes, isAsKnown))
    },
    versions: async (handle) => versions.list(files.pathOf(handle)),
    readVersion: async (handle, id, form) => versions.read(files.pathOf(handle), id, form),
  }
}
