// Package agents is one mind: a mood, a memory graph, and the choice of what to
// do next. It knows no map, so any game can drive it.
//
// Make a [Model] from [Settings] and [Rule] values, which package rulefile reads from
// Limbic's YAML, and a [Mind] for each character. Then, as the game goes:
//
//   - tell a mind where it is and what it sees: [Mind.Enter], [Mind.Look];
//   - ask what it wants to do: [Mind.Decide], answering its questions as a [Host];
//   - say when the action starts and ends: [Mind.Begin], [Mind.Finish], [Mind.Abandon];
//   - pass the deed on to others: [Mind.TakePart], [Mind.Witness];
//   - let it talk and read: [Mind.Striking], [Mind.Answer], [Mind.Recount], [Mind.Learn], [Mind.Told];
//   - let it lie, slip and plan: [Mind.Lie], [Mind.CatchLie], [Mind.Misremember], [Mind.Plan];
//   - change its feelings directly: [Mind.Feel], [Mind.Judge], [Mind.Experience];
//   - pin a memory, or wipe one: [Mind.Keep], [Mind.Forget];
//   - give it a personality: [Mind.SetPersonality];
//   - save and load it: [Mind.Save], [Model.Restore];
//   - read it: [Mind.Mood], [Mind.Reasons], [Mind.Memory], [Mind.Memories], [Mind.Remembered], [Mind.Belief], [Mind.Associations].
//
// The same calls and seed give the same result on every CPU. A Mind is for one
// goroutine at a time, and different minds can run in parallel. Minds of different
// Models can share things, stories and deeds, if their IDs come from one range.
// A rule's index, a Class or an Emotion that is out of range panics, as a bad slice index does.
//
// The model is that of Rogalski and Szajerman, "A Memory Model for Emotional
// Decision-Making Agent in a Game" (2018).
package agents
