/** Labels by value, in the order to offer them. */
export type Options = Record<string, string> | readonly (readonly [string, string])[]

export const entriesOf = (options: Options): readonly (readonly [string, string])[] =>
  Array.isArray(options) ? options : Object.entries(options)

export const asOptions = (values: readonly string[], label = (value: string) => value): Options =>
  values.map((value) => [value, label(value)] as const)
