import { join } from 'node:path'

/** The checkout or the installed package. The built command lies in its `out/cli`. */
export const PACKAGE_FOLDER = join(import.meta.dirname, '../..')
