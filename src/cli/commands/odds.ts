import { odds as oddsOf, TIE_RULES, type Ties } from '@shared/base/dice/roll'
import { RANGES } from '@shared/base/limits'
import { finePercent } from '@shared/base/text'
import { Command, Option } from 'commander'
import { wholeNumber } from '../input'
import { print, printJson } from '../output'

interface Options {
  white: number
  ties: Ties
  sides: number
  json?: boolean
}

const share = (chance: number) => finePercent(chance, 2)

export const odds = new Command('odds')
  .description('give the exact odds of a roll')
  .argument('<black>', 'how many black dice', wholeNumber(RANGES.dice))
  .argument('<red>', 'how many red dice', wholeNumber(RANGES.dice))
  .option('--white <count>', 'how many white dice', wholeNumber({ ...RANGES.dice, min: 0 }), 0)
  .addOption(new Option('--ties <rule>', 'who wins a tie').choices(TIE_RULES).default('reroll'))
  .option('--sides <count>', 'the sides of a die', wholeNumber(RANGES.dieSides), 12)
  .option('--json', 'print the odds as JSON')
  .action((black: number, red: number, { white, ties, sides, json }: Options) => {
    const { success, critical } = oddsOf({ black, white, red }, { ties, sides })
    if (json) return printJson({ success, critical })
    const including = white ? `, including critical: ${share(critical)}` : ''
    print(`Success: ${share(success)}${including}\n`)
  })
