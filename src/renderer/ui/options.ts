/** Labels by value, in the order to offer them. */
export type Options<Value = string> = Record<string, string> | readonly (readonly [Value, string])[]

export const entriesOf = <Value>(options: Options<Value>) =>
  (Array.isArray(options) ? options : Object.entries(options)) as (readonly [Value, string])[]

export const asOptions = <Value>(
  values: readonly Value[],
  label: (value: Value) => string = String,
): Options<Value> => values.map((value) => [value, label(value)] as const)
