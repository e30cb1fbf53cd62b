import { resolve } from 'node:path'

/** The same as `paths` in tsconfig.json. */
export const alias = { '@shared': resolve('src/shared'), '@renderer': resolve('src/renderer') }
