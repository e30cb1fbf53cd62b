import fc from 'fast-check'

type Fields = Record<string, fc.Arbitrary<unknown>>

/** An object with all of `required` and some of `optional`. */
export function object(required: Fields, optional: Fields = {}) {
  return fc.record(
    { ...required, ...optional },
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  )
}

export const between = (min: number, max: number) => fc.integer({ min, max })

export const oneOf = <T>(items: readonly T[]) => fc.constantFrom(...items)

/** At least one of `items`, in any order. */
export const someOf = <T>(items: readonly T[], most = 3) =>
  fc.shuffledSubarray([...items], { minLength: 1, maxLength: Math.min(most, items.length) })

/** Fields that need something to name, left out where there is nothing. */
export const naming = <T, Field>(
  items: readonly T[] = [],
  fields: (items: readonly T[]) => Record<string, Field>,
): Record<string, Field> => (items.length > 0 ? fields(items) : {})

/** One of several, with its key. Only the one drawn is built, since building is most of the work. */
export const oneMade = (
  makers: Record<string, () => fc.Arbitrary<unknown>>,
  again: string[] = [],
) =>
  oneOf([...Object.keys(makers), ...again.filter((key) => key in makers)]).chain((key) =>
    makers[key]().map((value) => ({ key, value })),
  )

/** One value for each name, in order. */
export const eachOf = <T>(names: readonly string[], make: (name: string) => fc.Arbitrary<T>) =>
  fc.tuple(...names.map((name) => make(name)))

/** One object with the fields of each. */
export const merged = (...parts: fc.Arbitrary<object>[]) =>
  fc.tuple(...parts).map((all) => Object.assign({}, ...all))

export const anyText = fc.oneof(
  fc.string({ maxLength: 12 }),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  oneOf(['"Quoted" \\ and\nbroken', '<b>// not a comment</b>', 'Шлюз ≥ 2']),
)
