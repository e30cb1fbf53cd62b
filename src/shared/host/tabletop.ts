// A Tabletop Simulator save on its way to the disk. Only there is it known where its pictures are.
import * as z from 'zod'
import { encoded } from '../base/text'

export const tabletopShape = z.strictObject({
  /** JSON, with a file's bare name in place of each address. */
  save: z.string(),
  files: z.array(
    z.strictObject({
      name: z.string().regex(/^[a-z]+-[\da-f]{8}\.(png|pdf)$/),
      bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
    }),
  ),
})
export type Tabletop = z.infer<typeof tabletopShape>

/** Where the pictures of the save at `path` go. */
export const folderBeside = (path: string): string =>
  `${path.replace(/(\.tts)?\.json$/i, '')}-files`

export const ADDRESS_ADVICE =
  'It must be the address of a folder, such as https://example.com/cargo-bay, with no ? or # in it.'

/** Whether a file's name can follow it. */
export const isFolderAddress = (text: string): boolean =>
  !/[?#]/.test(text) && z.url({ protocol: /^(https?|file)$/ }).safeParse(text).success

/** The save as the game reads it, with its files in the folder at `address`. */
export function withAddresses({ save }: Tabletop, address: string): Uint8Array {
  const folder = new URL(address).href.replace(/\/?$/, '/')
  const whole = JSON.parse(save, (key, value) =>
    /url$/i.test(key) && value ? folder + value : value,
  )
  return encoded(`${JSON.stringify(whole, null, 2)}\n`)
}
