import { isObject } from './fields'
import { FileError } from './file-error'
import type { Json } from './json'

/** The key that shows what a file is, whatever its name. */
const MARKS = {
  level: 'map',
  campaign: 'levels',
  'saved game': 'actions',
  'Universal VTT map': 'resolution',
} as const

export type FileKind = keyof typeof MARKS

const isMarked = ({ value }: Json, kind: FileKind) => isObject(value) && MARKS[kind] in value

export const kindOf = (json: Json): FileKind | undefined =>
  (Object.keys(MARKS) as FileKind[]).find((kind) => isMarked(json, kind))

/** @throws FileError if the file is plainly of another kind. */
export function mustBe(kind: FileKind, json: Json, file: string): void {
  const found = kindOf(json)
  if (found && !isMarked(json, kind))
    throw new FileError(file, `This is a ${found}, not a ${kind}.`)
}
