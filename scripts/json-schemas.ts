// Writes schema/ from the definitions that the reader uses.
import { campaignSchema } from '@shared/campaign/campaign-file'
import { RULESETS } from '@shared/registry/rulesets'
import { mkdirSync, writeFileSync } from 'node:fs'
import * as z from 'zod'

/** The default ruleset's schemas have the plain names. */
export const schemaName = (kind: string, ruleset = 'spaceship47'): string =>
  ruleset === 'spaceship47' ? kind : `${ruleset}-${kind}`

const KINDS = {
  campaign: { schema: campaignSchema, title: 'A campaign' },
}
for (const { id, name, words, levelSchema, gameSchema } of Object.values(RULESETS)) {
  KINDS[schemaName('level', id)] = { schema: levelSchema, title: `A ${words.level} of ${name}` }
  KINDS[schemaName('game', id)] = { schema: gameSchema, title: `A saved game of ${name}` }
}

function jsonSchemaOf(schema: z.ZodType, title: string): object {
  // Only the output side of `oneOf` shows its options, but there a default makes a field required.
  const generated = z.toJSONSchema(schema, {
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodObject)) return
      for (const [key, field] of Object.entries(zodSchema.shape)) {
        // A key that is only there to be refused is not offered.
        if (field instanceof z.ZodOptional && field.unwrap() instanceof z.ZodNever)
          delete jsonSchema.properties[key]
      }
      const required = jsonSchema.required?.filter(
        (key) => !(zodSchema.shape[key] instanceof z.ZodDefault),
      )
      jsonSchema.required = required?.length ? required : undefined
    },
  })
  return { $schema: generated.$schema, title, ...generated }
}

/** The text of each file, by its path. */
export function jsonSchemas(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(KINDS).map(([kind, { schema, title }]) => [
      `schema/${kind}.schema.json`,
      `${JSON.stringify(jsonSchemaOf(schema, title), null, 2)}\n`,
    ]),
  )
}

export default function writeJsonSchemas(): void {
  mkdirSync('schema', { recursive: true })
  for (const [path, text] of Object.entries(jsonSchemas())) writeFileSync(path, text)
}
