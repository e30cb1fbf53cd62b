import type { Requests } from '@shared/host/host'
import type { PersistenceRequests } from '@shared/host/persistence'
import * as z from 'zod'
import type { ChosenFiles } from './chosen-files'
import { writeAtomically, writeAtomicallyIf } from './disk'
import { draftRequests, draftShape } from './drafts'
import type { EarlierVersions } from './earlier-versions'
import { stampOnDisk, stampWatcher } from './stamps'

const id = z.uuid()
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)

export const PERSISTENCE_SHAPES = {
  keepDraft: z.tuple([id, draftShape, z.union([z.string(), z.undefined()])]),
  dropDraft: z.tuple([id]),
  drafts: z.tuple([]),
  draftPicture: z.tuple([id, id]),
  stampOf: z.tuple([id]),
  saveOver: z.tuple([id, bytes, z.string()]),
  versions: z.tuple([id]),
  readVersion: z.tuple([id, z.string(), z.enum(['whole', 'preview'])]),
}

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
