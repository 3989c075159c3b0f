package keys

// Story is a pattern to find in what happens.
var Story = &Shape{"a story", []Key{
	{"steps", ListOf(keyed(StoryStep)), "What must happen, in order."},
	{"unless", ListOf(keyed(StoryStep)), "What must not happen between the first step and the last."},
	{"within", One, "The longest time from the first step to the last."},
	{"once", flag, "A step serves in only one such story, whoever is in it."},
	{"headline", One, "Its words, with a name in braces, as in \"{b} gets back at {a}\"."},
}}

// StoryStep is something that happens. It has one of StoryKinds.
var StoryStep = &Shape{"a step of a story", append(StoryKinds[:len(StoryKinds):len(StoryKinds)], []Key{
	{"actor", One, "A name for who does it."},
	{"to", One, "A name for the listener, or for who gets the bond or the gift."},
	{"with", NamesOf(One), "Names for the rule's participants."},
	{"of", One, "A name for the actor of the deed, as it is told."},
	{"deed", One, "A name for the deed."},
	{"thing", One, "A name for what is given, made or removed."},
	{"at", One, "A name for where the event is."},
	{"room", One, "A name for the room."},
	{"state", several, "The event's state, how a telling is taken, or start or end for a bond."},
	{"role", several, "The role that someone is cast in."},
	{"when", One, "A test on the names so far."},
}...)}

// StoryKinds are what a step of a story can be.
var StoryKinds = []Key{
	{"done", several, "Someone succeeds at one of these rules."},
	{"fail", several, "Someone fails at one."},
	{"tell", several, "Someone tells of a deed of one of these rules or events, or of anything."},
	{"lie", several, "Someone lies about one."},
	{"slip", several, "Someone misremembers one."},
	{"event", several, "One of these events starts, or comes to the state."},
	{"plan", several, "Someone plans one."},
	{"cast", several, "Someone is cast in a group of one."},
	{"group", several, "A group of one is done, or has failed."},
	{"bond", several, "One of these bonds starts or ends."},
	{"enter", several, "Someone enters one of these rooms."},
	{"give", several, "A thing of one of these types changes hands, or an amount of one of these vars."},
	{"make", several, "A thing of one of these types is made, or an agent."},
	{"remove", several, "One is removed."},
}
