// A draft holds JSON and, apart from it, the picture. This is all that it knows of a level's shape.
import { setField } from '@shared/format/edits'
import { valueAt } from '@shared/format/path'

const PICTURE = ['map', 'background', 'image']

export function takenApart(content: object): { text: string; picture?: string } {
  const picture = valueAt(content, PICTURE) as string | undefined
  return {
    text: JSON.stringify(content, (_key, value) => (value === picture ? undefined : value)),
    picture,
  }
}

/** Without its picture, the rest of the level still comes back. */
export function putTogether(text: string, picture: string | undefined): string {
  const content = JSON.parse(text)
  if (!valueAt(content, PICTURE.slice(0, -1))) return text
  return JSON.stringify(setField(content, picture ? PICTURE : PICTURE.slice(0, -1), picture))
}
