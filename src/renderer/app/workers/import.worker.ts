import type { ReadMap } from '@renderer/features/library/map-import'
import { unlessFileError } from '@shared/format/file-error'
import { readUniversalVtt } from '@shared/import/universal-vtt'
import { expose } from 'comlink'

const read: ReadMap = (...values) =>
  readUniversalVtt(...values).catch((error) => {
    const { reason, line } = unlessFileError(error)
    return { reason, line }
  })

expose(read)
