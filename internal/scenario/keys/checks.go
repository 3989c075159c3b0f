package keys

var (
	changes  = Key{"set", NamesOf(anything), "Changes to the scenario, by the dotted paths of --set."}
	script   = Key{"script", ListOf(keyed(Intervention)), "What is done to each run from outside."}
	measured = either(One, keyed(Measure))
	measure  = Key{"measure", measured, "What is read in each run."}
	length   = Key{"for", One, "How long each run is."}
	reported = Key{"reported", One, "What a source says of it, to show beside the result."}
)

// Check is a claim to test over many seeds.
var Check = &Shape{"a check", []Key{
	{"claim", One, "Its wording."},
	reported, length, changes, script, measure,
	{"control", keyed(Control), "A second run or measure on each seed, which is taken off the first."},
	{"holds", One, "A range such as 2.5..3.5 or 0.5.., or less or more."},
	{"without", keyed(Without), "What removes its cause, so that it should fail."},
	{"seeds", Between(2, 1_000_000), "How many seeds it needs, unless --seeds says otherwise."},
}}

// Control is what a check compares with, and Without how its cause is removed.
var (
	Control = &Shape{"a control", []Key{changes, script, measure}}
	Without = &Shape{"without", []Key{changes, script}}
)

// Figure is values that are reported and not judged.
var Figure = &Shape{"a figure", []Key{
	{"title", One, "Its wording."},
	reported, length, changes, script,
	{"every", One, "Makes each value a series, with a point this often."},
	{"values", NamesOf(measured), "What is read, by name."},
}}

// Measure is one number from a run.
var Measure = &Shape{"a measure", []Key{
	{"mean", One, "The mean of this expression."},
	{"sum", One, "Its sum."},
	{"min", One, "Its least value."},
	{"max", One, "Its greatest value."},
	{"count", One, "How often this test holds."},
	{"share", One, "The share of the times that this test holds."},
	{"correlation", several, "Pearson's r of two expressions."},
	{"over", One, "Which agents or occasions count."},
	{"at", One, "Reads at this time, and not at the end."},
	{"from", One, "The start of the time that counts."},
	{"until", One, "Its end."},
	{"every", One, "Reads this often."},
	{"each", keyed(Occasion), "Reads each time that this happens."},
	{"first", Between(1, 1_000_000), "Counts only so many occasions."},
	{"after", One, "Reads this long after the occasion."},
	{"was", One, "A value from just before the occasion has its effect, to use as was."},
}}

// Occasion is something that happens in a run.
var Occasion = &Shape{"each", []Key{
	{"decide", several, "Someone starts one of these rules."},
	{"done", several, "Someone succeeds at one."},
	{"fail", several, "Someone fails at one, or is interrupted."},
	{"enter", several, "Someone enters one of these rooms."},
	{"choose", several, "A decision table turns someone to one of these actions."},
	{"event", several, "One of these events starts, or comes to the state."},
	{"story", several, "One of these stories finishes."},
	{"state", One, "A state's name, start or end."},
}}

// Intervention is one step of a script.
var Intervention = &Shape{"a step of a script", []Key{
	{"at", One, "When it is first done; the start when left out."},
	{"every", One, "Does it again this often."},
	{"until", One, "The last time for that."},
	{"who", One, "An agent, or a test of self; everyone when left out."},
	{"mood", profile, "Sets these emotions."},
	{"opinion", NamesOf(profile), "Sets these opinions, for those who have the memory."},
	{"force", One, "Starts this rule."},
	{"trigger", One, "Starts this event."},
	{"place", One, "Where the event happens."},
}}
