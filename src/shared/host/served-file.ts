/** The name of the `meta` element in which `s47 open` hands a file to the browser build. */
export const SERVED_FILE = 'served-file'
