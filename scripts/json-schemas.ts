// Writes schema/ from the definitions that the reader uses.
import { campaignSchema } from '@shared/level/campaign-file'
import { savedGameSchema } from '@shared/rulesets/spaceship47/game-schema'
import { levelSchema } from '@shared/rulesets/spaceship47/schema'
import { mkdirSync, writeFileSync } from 'node:fs'
import * as z from 'zod'

const KINDS = {
  level: { schema: levelSchema, title: 'A Spaceship 47 level' },
  campaign: { schema: campaignSchema, title: 'A campaign' },
  game: { schema: savedGameSchema, title: 'A saved game of Spaceship 47' },
}

function jsonSchemaOf(schema: z.ZodType, title: string): object {
  // Only the output side of `oneOf` shows its options, but there a default makes a field required.
  const generated = z.toJSONSchema(schema, {
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodObject)) return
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
