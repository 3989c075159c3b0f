package keys

// Scenario is a whole file.
var Scenario = &Shape{"a scenario", []Key{
	{"format", Between(1, 1), "The version of the file format."},
	{"name", One, "The scenario's title."},
	{"card", keyed(Card), "What the window tells a newcomer."},
	{"map", either(One, keyed(Map)), "The path of its Tiled map, or a plan."},
	{"include", several, "More files with the same keys."},
	{"mind", keyed(Mind), "The model of the mind, and its settings."},
	{"clock", One, "The time of day at the start, such as \"09:00\"."},
	{"vars", vars, "Values that expressions read as world.name."},
	{"things", NamesOf(keyed(Thing)), "Additions to map objects and rooms, by name or by type, and types that no map has."},
	{"needs", NamesOf(keyed(Need)), "Levels that rise in everyone until a rule satisfies them."},
	{"bonds", NamesOf(keyed(Bond)), "Kinds of lasting tie from one person to another."},
	{"agents", NamesOf(keyed(Agent)), "The people."},
	{"rules", NamesOf(keyed(Rule)), "What agents with no routine can choose to do."},
	{"trees", NamesOf(either(keyed(Tree), step)), "Named behaviour trees."},
	{"events", NamesOf(keyed(Event)), "Smart events."},
	{"game", keyed(Game), "A player, a goal and a verdict."},
	{"stories", NamesOf(keyed(Story)), "Patterns to find in what happens."},
	{"priming", ListOf(keyed(Priming)), "What brings a trait to the fore."},
	{"emotions", NamesOf(profile), "Further emotions, each a blend of levels."},
	{"tables", NamesOf(keyed(Table)), "Decision tables by emotion."},
	{"learning", NamesOf(keyed(Lesson)), "Goals whose way can be learnt."},
	{"place", NamesOf(keyed(Placement)), "Other scenarios on this map, each under a prefix."},
	{"repeat", keyed(Repeat), "Makes this another scenario many times over, in blocks on one map."},
	{"checks", NamesOf(keyed(Check)), "Claims for limbic lab to test."},
	{"measures", NamesOf(keyed(Figure)), "Values and series for limbic lab to report."},
}}

// Card introduces a scenario.
var Card = &Shape{"a card", []Key{
	{"about", One, "What the scenario is, in one sentence."},
	{"watch", several, "What to look out for."},
	{"try", several, "What to do in the window."},
	{"hints", several, "What to say over the world, in turn, once someone has been clicked."},
}}

// Mind is the settings of the model.
var Mind = &Shape{"mind", []Key{
	{"model", OneOf("tuned", "paper"), "The preset that the other settings start from."},
	{"soothe", unit, "The share of the way to the resting mood after each action."},
	{"sight_effect", unit, "How far a sight moves the mood toward the opinion of it."},
	{"sight_radius", Between(0, 64), "How many tiles an agent sees."},
	{"participant_weight", unit, "How far a participant moves the mood."},
	{"opinion_limit", unit, "How far an opinion may be from the one that a rule wants."},
	{"indifference", Between(0, 0.5), "An opinion this close to neutral leaves the mood alone."},
	{"hearsay", unit, "The share of an opinion that survives being told."},
	{"surprise", unit, "How far not finding something moves the mood."},
	{"vividness", Between(0, 1000), "How much longer a stirring event is remembered."},
	{"threshold", Between(0, 0.5), "How far from neutral an emotion must be to dominate."},
	{"w0", Between(0.0001, 1), "The first weight of an association."},
	{"wplus", unit, "What an association gains when it is used."},
	{"wmin", Between(0.0001, 0.05), "The weight below which an association is forgotten."},
	{"event_weight", unit, "The first weight of a deed's associations; 0 means w0."},
	{"shortlist", Between(0, 1000), "How many of the best rules are drawn from; 0 is all."},
	{"temperature", Between(0, 1000), "How evenly rules are drawn; 0 weighs them as the paper does."},
	{"unnamed_neutral", flag, "A rule prefers 0.5 on the axes that it does not name."},
	{"refresh", Between(0, 64), "How many known things a look raises back to w0."},
	{"pin", flag, "Rooms, and what one owns, are never forgotten."},
	{"scan", flag, "All memories are looked through when the walks find nothing."},
	{"prefer_near", flag, "Nearer candidates are likelier."},
	{"named_impact", flag, "A participant moves only the axes that its opinion or impact names."},
	{"news", flag, "People remember whom they have told, and lose interest in what is old or known."},
	{"news_lasts", One, "How long a deed stays worth telling, or forever."},
	{"news_threshold", Between(0, 0.5), "How stirring a deed must be to be worth telling."},
	{"distortion", unit, "The chance that a telling swaps someone in a deed for another."},
}}

// Thing adds tags, vars and notes to map objects.
var Thing = &Shape{"a thing", []Key{
	{"label", One, "How it reads in a sentence."},
	{"tags", several, "Tags, beside those on the map."},
	{"vars", vars, "Its own values."},
	{"notes", notes, "What reading it teaches: names, each with an opinion or none."},
	{"seen", Effect, "What entering it, or seeing it, does to a mood."},
	{"door", either(flag, keyed(Door)), "Makes it a door."},
	{"sprite", One, "A built-in prop or a PNG file, for a type that no map has."},
}}

// Door is a thing that can be locked.
var Door = &Shape{"a door", []Key{
	{"locked", flag, "It starts locked."},
	{"key", One, "The name or the type of the thing that opens it."},
	{"see_through", flag, "It does not stop sight when it is locked."},
}}

// Need is a level that rises with time. Its numbers can be ranges.
var Need = &Shape{"a need", []Key{
	{"fills_in", One, "How long it takes to rise from 0 to 1."},
	{"start", unit, "Its level at the start."},
	{"presses", profile, "The mood that it leans toward, more as it rises."},
}}

// Bond is a kind of tie from self to other.
var Bond = &Shape{"a bond", []Key{
	{"forms", One, "The test of self and other by which it starts."},
	{"ends", One, "The test by which it ends."},
}}

// Sight is what one agent can see.
var Sight = &Shape{"sight", []Key{
	{"range", Between(0, 64), "How many tiles."},
	{"cone", Between(0, 360), "How many degrees, round the way that it faces."},
}}

// Agent is one person, or several alike.
var Agent = &Shape{"an agent", []Key{
	{"spawn", either(One, keyed(Spawn)), "The map object or room to start at."},
	{"count", Between(0, 200_000), "Makes this many, numbered from 1."},
	{"names", several, "Makes one for each name."},
	{"traits", Traits, "Names with values. The first is at the fore."},
	{"mood", profile, "The mood at the start."},
	{"personality", keyed(Personality), "How it differs from the rest."},
	{"vars", vars, "Its own values."},
	{"tags", several, "Tags that rules can ask for."},
	{"owns", ListOf(either(One, keyed(Owned))), "Things or rooms that are its own."},
	{"knows", notes, "Names or types that it remembers from the start."},
	{"items", several, "Things that it has from the start: by name, or a new one of a type."},
	{"bonds", NamesOf(several), "For each kind of bond, those to whom it has one from the start."},
	{"sight", keyed(Sight), "How far it sees, and how widely."},
	{"do", step, "A routine, run again and again in place of rules."},
	{"doing", One, "How the routine is worded."},
	{"level", level, "How urgent the routine is."},
	{"speed", Between(0.1, 20), "Tiles a second."},
	{"sprite", several, "A built-in person or a PNG file, or several to take turns from."},
	{"subscribes", several, "Rooms or areas whose events it hears of from anywhere."},
	{"away", flag, "Starts off the map."},
}}

// Spawn and Owned name a thing by its type.
var (
	Spawn = &Shape{"spawn", []Key{{"owned", One, "Starts at its own thing of this type."}}}
	Owned = &Shape{"owns", []Key{{"type", One, "Owns the next thing of this type that nobody owns."}}}
)

// Personality has numbers that can be ranges.
var Personality = &Shape{"a personality", []Key{
	{"resting", byEmotion(unit), "The mood that it starts in and is soothed toward."},
	{"soothe", unit, "The share of the way there after each action."},
	{"sensitivity", either(Between(0, 10), byEmotion(Between(0, 10))), "Multiplies how far anything moves the mood."},
	{"trust", Between(0, 2), "Multiplies how much of a told opinion is taken on."},
	{"expressive", flag, "Whether a learner can read its face."},
}}

// Rule is something that an agent can choose to do.
var Rule = &Shape{"a rule", []Key{
	{"when", One, "A test that must hold."},
	{"prefers", profile, "The mood in which it is likeliest."},
	{"importance", Between(0, 1e6), "Multiplies its chance and its reinforcement. An expression multiplies only its chance."},
	{"satisfies", NamesOf(unit), "What success takes off the agent's needs."},
	{"work", unit, "How much it counts as work."},
	{"rest", unit, "How much it counts as rest."},
	{"level", level, "How urgent it is against events."},
	{"prompted", flag, "Keeps it out of the draw, for an event to give."},
	{"with", NamesOf(either(One, keyed(Participant))), "Its participants, recalled from memory."},
	{"do", step, "Its behaviour tree."},
	{"doing", One, "How it is worded, with a participant's name in braces, as in \"talking to {friend}\"."},
	{"result", Effect, "What success does to the moods of those taking part."},
	{"failed", Effect, "What failure does to them."},
	{"seen", Effect, "What it does to a witness's mood."},
	{"impression", Effect, "What success does to the opinions of the participants."},
	{"reputation", Effect, "What it does to a witness's opinion of the actor."},
	{"secret", flag, "The actor never volunteers it, nor admits it when asked."},
	{"noticed", unit, "Each onlooker's chance to witness it. An expression may use witness."},
	{"cover", keyed(Cover), "The lie that some tell of it, when asked or gossiping."},
	{"playable", flag, "Offers it to a player. By default it is offered unless it is prompted."},
	{"offer", One, "How it is offered to a player, as in \"Arrest {suspect}\"."},
	{"refusal", One, "What a player is told when its tests fail."},
	{"told", One, "How a deed of it is told in a bubble, as in \"{actor} stole from {victim}!\"."},
}}

// Cover is a lie that is told in place of a deed.
var Cover = &Shape{"cover", []Key{
	{"when", One, "A test of self, the deed and the listener."},
	{"as", NamesOf(One), "The fields that are told otherwise."},
}}

// Game gives a scenario something to win.
var Game = &Shape{"a game", []Key{
	{"player", One, "Who the window opens as."},
	{"goal", One, "What the player is to do."},
	{"limited", flag, "Until the end, shows only what the player's character sees and knows."},
	{"notebook", several, "The rules and events of which the player's notebook keeps each account."},
	{"ends", One, "A test that ends it."},
	{"deadline", One, "The time since the start at which it ends anyway. The player sees what is left."},
	{"won", One, "A test, run as it ends."},
	{"verdict", One, "What is said as it ends, with expressions in braces."},
	{"again", One, "The label of the button that starts the next seed."},
}}

// Participant is a memory that a rule needs.
var Participant = &Shape{"a participant", append([]Key{
	{"type", One, "A class on the map, or agent, room or event."},
	{"tags", several, "Tags that it must have; one with ! in front it must not."},
	{"opinion", profile, "What the agent should think of it."},
	{"limit", unit, "How far off that opinion may be."},
	{"impact", either(unit, profile), "How far the opinion of it moves the mood."},
	{"impression", Effect, "What success does to the opinion of it."},
	{"reserve", flag, "Holds a thing, or casts an agent."},
	{"queue", flag, "With reserve, waits in line for a thing that is taken."},
	{"best", One, "Takes the candidate for which this is highest, in place of a draw."},
	{"own", flag, "Only what the agent owns, or only what it does not."},
	{"aware", flag, "When false, this agent learns of the deed but not who did it."},
}, filter...)}

// Shift is one emotion of an effect.
var Shift = &Shape{"an effect", []Key{{"to", unit, "The level that it moves toward."}, {"by", unit, "The most that it moves."}}}

// Table is a decision table.
var Table = &Shape{"a decision table", []Key{
	{"emotions", NamesOf(NamesOf(Between(0, 100))), "For each emotion, decisions with their percentages."},
	{"decisions", NamesOf(NamesOf(Between(0, 100))), "For each decision, trees with their percentages."},
}}

// Lesson is a route that agents can learn.
var Lesson = &Shape{"a lesson", []Key{
	{"goal", several, "The rooms where an episode ends."},
	{"within", several, "The rooms that count."},
	{"rewards", NamesOf(Between(-1e6, 1e6)), "For entering each room."},
	{"discount", Between(0, 0.999), "What a reward is worth one move earlier."},
}}

// Repeat lays copies of a scenario side by side.
var Repeat = &Shape{"repeat", []Key{
	{"scenario", One, "Its folder."},
	{"agents", Between(1, 200_000), "How many agents there are in all, which decides the number of blocks."},
	{"commuters", keyed(Commuters), "Those who live in a neighbouring block."},
	{"on_call", several, "Agents who also subscribe in the next block."},
}}

// Commuters join the blocks of a repeated scenario.
var Commuters = &Shape{"commuters", []Key{
	{"share", unit, "Their share of all agents."},
	{"home", One, "The type of the thing that they own in the other block."},
	{"among", several, "The agents, entries under agents: or placements that they are drawn from."},
}}

// Placement puts a scenario on another's map.
var Placement = &Shape{"a placement", []Key{
	{"scenario", One, "Its folder."},
	{"open", One, "When its routines, rules and planned events are in force."},
	{"with", NamesOf(anything), "Changes to it, merged key by key."},
	{"everyone", keyed(Agent), "Keys added to each of its agents."},
}}
