# The words and conventions of English documents: the model for any other language.
# Translate what follows each =, and keep each { $name }: it is replaced by a value, as it is.
# The syntax is Fluent's (https://projectfluent.org). Some spaces are no-break ones.

## Conventions

# A point or a comma; then any one sign, such as {"\u00A0"} for a no-break space.
decimal-separator = .
thousands-separator = ,
# The fewest digits at which thousands are grouped.
thousands-from = 4
# The space that is put before a colon, before %, before ; ! and ?, and inside « ». With nothing, the author's spacing is kept.
space-before-colon = {""}
space-before-percent = {""}
space-before-marks = {""}
space-inside-guillemets = {""}
# The units that stay on the line of the figure before them, with spaces between them.
tied-units = {""}
# The four signs that replace straight quotes: double opening and closing, then single. With nothing, they stay straight.
quotes = “”‘’
# An index files a term under the word that follows one of these.
articles = the a an
# What joins two clauses, and what follows a chance.
semicolon = {"; "}
percent-sign = %

## Values

value-yes = yes
value-no = no
value-best-die = highest of ({ $dice })
value-best-dice = highest { $count } of ({ $dice })
value-worst-die = lowest of ({ $dice })
value-worst-dice = lowest { $count } of ({ $dice })
value-labelled = { $label }: { $value }
value-at-least = { $value }, at least { $limit }
value-at-most = { $value }, at most { $limit }

## Formulas in words

formula-and = and
formula-or = or
formula-in = in
formula-not = not { $value }
formula-if = { $value } if { $condition }, otherwise { $otherwise }
formula-otherwise = { $value }, or else { $otherwise }
formula-for = { $value } for { $list }
formula-where = { $list } where { $condition }
formula-floor = { $value }, rounded down
formula-floor-short = { $value }, round down
formula-ceil = { $value }, rounded up
formula-ceil-short = { $value }, round up
formula-round = { $value }, rounded
formula-dice = as many { $die } as { $count }
formula-has = having { $value }
formula-total = the total of { $values }
# The names of functions, and what stands between their arguments.
formula-lowest-of = the lowest of { $first } and { $last }
formula-lowest-among = the lowest among { $last }
formula-highest-of = the highest of { $first } and { $last }
formula-highest-among = the highest among { $last }
formula-sum = sum
formula-count = count
formula-any = any
formula-all = all
formula-first = first
formula-separator = {", "}
formula-value = value
formula-in-play = in play
formula-roll-total = total
formula-roll-target = target
formula-roll-faces = faces
formula-success = { $roll }; succeeds if { $condition }
formula-last-outcome = otherwise { $outcome }
formula-outcome = { $outcome } if { $condition }

## Entries and characters

label-name = Name
label-kind = Kind
label-secret = Secret
label-example = Example
label-notes = Notes
label-weight = Weight
label-requires = Requires
label-colon = { $label }:
label-is-secret = { $label } (secret)
badge-example = example
budget-left = { $budget } left
budget-spent = { $budget } spent
budget-total = { $budget } in all
effect-at-most = at most { $limit }
effect-at-least = at least { $limit }
effect-if = if { $condition }
icon-credit = Icons: game-icons.net, CC BY 3.0.

## Tables and boxes

box-note = Note
box-tip = Tip
box-important = Important
box-warning = Warning
box-caution = Caution
box-danger = Danger
box-info = Info
box-summary = Summary
box-todo = To do
box-question = Question
box-success = Success
box-failure = Failure
box-error = Error
box-gm = For the GM
table-empty = Nothing here in this campaign.
table-formulas = Derived values
table-value = Value
table-formula = Formula
table-step = Level
table-budgets = Points to spend
table-budget = Budget
table-total = Total
table-spent-on = Spent on
table-rolls = Dice rolls
table-roll = Roll
table-thrown = Dice
table-character = Character
table-faulty-character = { $name } (file has errors)
table-in-percent = in %
tree-requires = Requires { $names }
tree-or = or
tree-or-after = Or after { $names }
tree-also-requires = Also requires { $names }

## Worked examples

example-choices = Choices
example-spending = Spending
example-values = Values
example-likewise = Likewise: { $values }
example-tally = { $spent } of { $total }
example-other-rules = (This example was written for other rules than yours.)
example-breaks-rules = This example no longer follows the campaign’s house rules.
example-uses-excluded = This example uses things that the campaign leaves out.

## House rules

house-rules-title = House rules
house-rules-intro = This is what our table changes in { $game }. The figures and examples in this book take it into account.
house-rules-rules = Rules
house-rules-rule = Rule
house-rules-before = In the game
house-rules-after = At our table
house-rules-changed = Changed
house-rules-new = { $kind } added
house-rules-lifted = Restriction lifted
house-rules-min = at least { $limit }
house-rules-max = at most { $limit }
house-rules-boxes = boxes: { $limit }
house-rules-catalogs = Catalogs
house-rules-change = Change
house-rules-entries = Entries
house-rules-added = Added
house-rules-replaced = Replaced
house-rules-removed = Removed
rule-option = Option
rule-formula = Formula
rule-budget = Budget
rule-roll = Roll
rule-check = Restriction
rule-scale = Scale
rule-table = Table
rule-score = Score
rule-track = Track
rule-field = Field
rule-catalog = Catalog
rule-slot = List
rule-ruling = Ruling

## Books

book-rules = Rulebook
book-players = Player’s book
book-gm = Game master’s book
book-contents = Contents
book-chapter = Chapter { $number }
book-reference = { $text } (p. { $page })
# What a screen reader says that a link leads to.
book-a-part = Part
book-a-chapter = Chapter
book-an-appendix = Appendix
book-about-examples = Whatever is marked { $badge } or stands in an “Example” box was made up to illustrate the rules.
book-about-rulings = A “Ruling” settles a point that the original rules leave open.
book-about-booklet = Booklet: print at 100%, double-sided, flipped on the short edge, then fold and staple.
book-made-with = Typeset with Massicot.
book-glossary = Glossary
book-index = Index
# The chapters of a game that writes none.
book-character = Characters
book-introduction = Introduction
book-the-rules = Rules
book-examples = Examples
ruling-title = Ruling { $key }
rulings-title = Rulings
rulings-intro = Where the original rules are silent or disagree, we had to decide. These choices are not the game’s author’s, and your table may make others.
rulings-question = The question.
rulings-answer = Our ruling.
rulings-page = See p. { $page }.
rulings-legend = A raised mark such as { $mark } shows a ruling of this edition.
book-part = Part { $number }
# The names by which a link finds an appendix: lower-case letters without accents, and dashes.
anchor-house-rules = house-rules
anchor-rulings = rulings
anchor-glossary = glossary
anchor-sheet = sheet
anchor-index = index

## Screens, cards and packs

screen-title = GM screen
screen-reference = Quick reference
cards-title = Cards
cards-for-gm = { $title }, GM’s version
cards-print = Print at 100%
cards-flip-long = double-sided, long edge
cards-flip-short = double-sided, short edge
cards-fold = fold on the dashes
cards-continued = continued
cards-on-back = Continued on the back
pack-players = Players
pack-player = Player
pack-gm = GM
pack-handouts = Handouts
pack-sheet = Sheet
pack-screen = Screen
pack-party = The party
pack-npcs = The GM’s characters

## Sheets

sheet-title = Character sheet
sheet-in-play = In play
sheet-gains = Earned
sheet-spent = Spent
sheet-left = Left
sheet-other-scores = Other
sheet-other-fields = Miscellaneous
sheet-to-tick = To tick: { $lists }
sheet-waivers = Waivers
sheet-waivers-note = Granted by the GM
sheet-base = Base
sheet-place = Place
sheet-effects = Effects
sheet-notice = This reader does not calculate: update the totals yourself, or open the sheet in Firefox or Chrome.
sheet-reminder = Totals are calculated in Chrome and Firefox. In any other reader, update them yourself.
tooltip-name = Character’s name
tooltip-in-play = In play: creation is over, and its caps are lifted
tooltip-waiver = Waiver: { $rule }
tooltip-box = { $track }, box { $number }
tooltip-formula = { $label }: its formula
tooltip-left = { $budget }: what is left
tooltip-spent = { $budget }: what is spent
tooltip-total = { $budget }: the total
tooltip-computed = { $label } (calculated)
tooltip-notice = The readers that calculate
tooltip-recall = A reminder, to keep up to date by hand
tooltip-alerts = The rules that this character breaks

## What a fillable sheet says as it is filled in

form-other-name = Type another name…
form-which-name = Which name?
form-unreadable = “{ $text }” is not understood
form-below-minimum = { $value } is below the minimum of { $limit }
form-above-maximum = { $value } is above the maximum of { $limit }
form-overspent = overspent by { $amount }
form-too-many = { $count }, for a maximum of { $limit }
form-too-few-boxes = { $count } boxes, of which the sheet shows only { $drawn }
form-twice = “{ $name }” is listed twice
form-none-ticked = with no box ticked, all of them count
form-also-granted = you also have { $names }
form-not-listed = “{ $name }” is not in the catalog
form-not-accepted = “{ $name }” does not belong here
form-requires = “{ $name }” requires { $rule }
form-missing = to be filled in
form-two-bases = { $first } and { $second } do not stack
form-new-formula = is now { $formula }

## A sheet on its author's own pages

own-sheet-rest = { $name }, continued
own-sheet-see = → p. { $page }

## The web sheet

web-character = Character
web-values = Values
web-points-left = Points left
web-details = Details
web-choose = Choose or type…
web-portrait = Portrait
web-notice = This preview does not calculate and keeps nothing: open this page in a browser.
web-reset = Go back to the sheet as received
web-confirm-reset = Erase all that you have typed?
web-play = Play
web-edit = Edit
web-dice = Dice
web-roll = Roll
web-roll-again = Again
web-cannot-roll = These dice cannot be thrown.
web-close = Close
web-less = { $label }: one less
web-more = { $label }: one more
web-score = Score
web-save = Save for the GM
web-not-kept = This browser does not keep what you type: save before closing.

## New files and random draws

# The names of what is created without one.
unnamed-character = Character
unnamed-campaign = Campaign
unnamed-chapter = New chapter
unnamed-pack = Game night
unnamed-game = My game
generated-title = { $title }, seed { $seed }
generated-characters = Characters
generated-placeholder = To be invented
# Given names that suit most games, and anyone.
generated-names =
    Alden Arden Ash Aspen Avery Blair Briar Brook Cameron Carey Cassidy Corin Dale Darcy Devon Eden Ellery Ellis Emery Evelyn
    Fable Finley Flynn Greer Hadley Harper Hollis Indigo Jesse Jules Keegan Kendall Lark Leslie Linden Lowen Marlow Merritt Morgan Oakley
    Perrin Quinn Raven Reed Remy Riley Robin Rory Rowan Sage Sawyer Shay Sidney Sloane Tamsin Tate Teagan Vale Winter Wren

## The printer's test sheet: a heading, then lines of 95 letters at most

calibration-front =
    Printer calibration
    Print this sheet at 100 %, on both sides, flipped on the { $edge }.
    The ruler below must measure 50 mm. Then turn the sheet over.
calibration-long-edge = long edge
calibration-short-edge = short edge
calibration-back =
    Read the offset
    Hold this side towards you, against a lamp: the cross on the front runs through both scales.
    Read x and y, in millimetres, and copy them into the studio or into massicot.toml:
