package keys

// Who can stand on any step.
var Who = Key{"who", One, "The role that acts this step and all below it."}

// Tree is a named tree with parameters.
var Tree = &Shape{"a tree", []Key{{"params", several, "The names of its parameters."}, body}}

var body = Key{"do", step, "The steps inside."}

func node(keys ...Key) *Shape { return &Shape{keys[0].Name, append(keys, Who)} }

// Nodes are the steps that are not leaves. Each is named by its first key.
var Nodes = []*Shape{
	node(Key{"sequence", step, "Runs each in turn until one fails."}),
	node(Key{"fallback", step, "Runs each in turn until one succeeds."}),
	node(Key{"reactive_sequence", step, "A sequence that starts from its first step each tick."}),
	node(Key{"reactive_fallback", step, "A fallback that starts from its first step each tick."}),
	node(Key{"parallel", step, "Runs all at once."}, Key{"needs", Between(1, 20_000), "How many must succeed."}),
	node(Key{"random", step, "Runs one, drawn by chance."}),
	node(Key{"invert", step, "Swaps success and failure."}),
	node(Key{"repeat", One, "Needs this many successes, or goes on forever."}, body),
	node(Key{"retry", One, "Makes this many attempts, or goes on forever."}, body),
	node(Key{"while", One, "Goes round until this test is false."}, body),
	node(Key{"timeout", One, "Fails once this time is up."}, body),
	node(Key{"reserve", One, "Holds a thing or room meanwhile."}, Key{"as", One, "A name for it."}, Key{"queue", flag, "Waits its turn, in a line."}, body),
	node(Key{"run", One, "Calls a named tree."}, Key{"with", vars, "Its arguments, as expressions."}),
	node(Key{"decide", One, "Runs the action that this decision table gives."}),
}

// Node finds a step that is not a leaf, or gives nil.
func Node(name string) *Shape {
	for _, shape := range Nodes {
		if shape.What == name {
			return shape
		}
	}
	return nil
}
