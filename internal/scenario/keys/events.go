package keys

import "slices"

var filter = []Key{
	{"traits", Traits, "Values that the agent must hold."},
	{"primed", Traits, "The trait that must be at its fore."},
	{"when", One, "A test that must hold."},
}

// StateKeys can be written on a state, or on the event for all its states.
var StateKeys = []Key{
	{"level", level, "How urgent it is."},
	{"region", several, "The rooms and areas that hear of it, or everywhere."},
	{"seen", Effect, "What it does to those who see it."},
	{"heard", Effect, "What it does to those who only hear of it."},
	{"impression", Effect, "What seeing it does to the opinion of its place."},
	{"effect", One, "A built-in effect or a PNG file, shown on its tiles."},
	{"spread", One, "How many tiles it covers."},
	{"blocks", flag, "People keep off its tiles."},
	{"do", step, "The event's own tree, with no actor."},
	{"news", One, "A sentence for the journal."},
}

// Event is a smart event.
var Event = &Shape{"an event", append([]Key{
	{"label", One, "The words on its button."},
	{"at", ListOf(either(One, keyed(At))), "Where it happens."},
	{"start", One, "When it first happens by itself."},
	{"every", One, "How long until each next time."},
	{"lasts", One, "How long it goes on at most."},
	{"vars", vars, "Values that expressions read as event.name."},
	{"states", NamesOf(keyed(State)), "Its evolution. It starts in the first."},
	{"actions", ListOf(keyed(Action)), "What each agent does. The first row that matches is used."},
	{"groups", ListOf(keyed(Group)), "Trees that drive several agents."},
}, StateKeys...)}

// The parts of an event.
var (
	At         = &Shape{"at", []Key{{"type", One, "Any thing of this type, or agent."}, {"tags", several, "With these tags."}, filter[0]}}
	State      = &Shape{"a state", append(slices.Clip(StateKeys), Key{"next", ListOf(keyed(Transition)), "The first that holds is taken."})}
	Transition = &Shape{"a transition", []Key{
		{"after", One, "Time in the state."}, {"when", One, "A test that must hold."}, {"to", One, "A state, or end."},
	}}
	Action = &Shape{"an action", append([]Key{
		{"state", several, "The states that it is for."},
		{"do", step, "Its tree."},
		{"doing", One, "How that is worded."},
		{"rule", One, "A rule to give, in place of a tree."},
		{"with", vars, "Participants of that rule."},
	}, filter...)}
	Group = &Shape{"a group", []Key{
		{"name", One, "Its heading."},
		{"state", several, "The states that it is for."},
		{"when", One, "A test that must hold."},
		{"roles", NamesOf(keyed(Role)), "All are filled, or none."},
		{"do", step, "Its tree, in which who: names a role."},
		{"doing", One, "How that is worded."},
	}}
	Role = &Shape{"a role", append([]Key{{"count", One, "How many, such as 2 or 1..8."}}, filter...)}
)

// Priming and Meet bring a trait to the fore.
var (
	Priming = &Shape{"a priming", []Key{
		{"enter", several, "On entering these rooms or areas."},
		{"meet", either(One, keyed(Meet)), "On meeting someone."},
		{"emergency", One, "On hearing of an event of this level or name."},
		{"when", One, "A test that must hold."},
		{"primes", Traits, "The first of these that the agent holds."},
	}}
	Meet = &Shape{"meet", filter[:2]}
)
