package view

import "time"

// Past is a session's way back in time. Stepping from a past moment plays it again, commands and edits included.
type Past interface {
	// Seek goes to a moment from zero to Timeline.End. It can take long
	// and change the Setting, so call it between frames, at most once each.
	Seek(at time.Duration) error
	// Approach is Seek, but gives up after about so much real time. Called again, it goes on.
	Approach(at, budget time.Duration) (there bool, err error)
	// Replaying gives the moment that the call under way has replayed to, or zero. It alone may be called from any goroutine.
	Replaying() time.Duration
	// Timeline is cheap enough for every frame.
	Timeline(into *Timeline)
	// Plot appends a curve from the start of the run, oldest first: a few hundred
	// points at most. progress is below 1 while Work is still filling it in.
	Plot(c Curve, into []Sample) (samples []Sample, progress float64)
	// Work spends about so much real time on plots and on the comparison, and
	// reports whether more is left. Call it once a frame.
	Work(budget time.Duration) (more bool)
}

// Brancher is the other ways that a run could have gone. A command or an edit at a past moment
// starts a new branch there, which is then compared with the one that it left.
type Brancher interface {
	// Branch starts a branch at this moment, under the files as they are today.
	Branch() error
	// Switch goes to the same moment of another branch, or to its end. The one
	// left becomes the compared one. Like Seek, it can change the Setting.
	Switch(branch int) error
	// Compare chooses the branch to compare with, or none for NoBranch.
	Compare(branch int) error
	// Discard forgets a branch other than the current one.
	Discard(branch int) error
	// Undo takes back the last command up to this moment, other than a player's move, and words it. The run is
	// then as it would have been without it. It can take as long as playing from that command to now.
	Undo() (words string, err error)
	// Later lists the commands that this branch will come to after this moment, and Drop takes one off it by its index there.
	Later() []Mark
	Drop(index int) error
	// Ghosts appends the agents of the compared branch, as they are at this
	// moment. Match them by Name: their IDs may differ. In a repeated
	// scenario it gives only some of those who are elsewhere, but never nobody.
	Ghosts(into []Actor) []Actor
}

// Saver writes a run to a file.
type Saver interface {
	// Save writes every branch to a file, which it replaces only once the save is whole. The note, if any,
	// says where it has put another run that the file held. An error may name where the save went instead.
	Save(file string) (note string, err error)
	// SaveIn writes every branch to a new file in a folder.
	SaveIn(folder string) (file string, err error)
}

// NoBranch stands where a branch's index could.
const NoBranch = -1

// Timeline is how the past stands.
type Timeline struct {
	// End is as far as the current branch has been played.
	End time.Duration
	// Jumps grows whenever time or the branch changes other than by a Step.
	Jumps int
	// Marks are those of the current branch, oldest first. They are shared.
	Marks []Mark
	// Branches starts with the original. Current and Compared index it.
	Branches          []Branch
	Current, Compared int
	// Difference is against the Compared branch.
	Difference Difference
	// Outdated says that this moment runs under other files than today's.
	Outdated bool
	// Used and Budget are bytes of memory. Off says that even thinned history
	// did not fit: there is then no rewinding, branching or plotting, but there is saving.
	// Plotting says that marks and plots, other than those that are Replayed, are kept even though history is Off.
	Used, Budget  int64
	Off, Plotting bool
	// Notice is the latest thing to tell the user, once: Notices counts them.
	Notice  string
	Notices int
}

// MarkKind is what a Mark stands for.
type MarkKind uint8

// The kinds of mark.
const (
	// EventMark is the start of an event, CommandMark the user's meddling, and EditMark a reload.
	EventMark MarkKind = iota
	CommandMark
	EditMark
	// StoryMark is the end of a story. The window adds these: a Timeline has none.
	StoryMark
)

// Mark is a moment worth going back to.
type Mark struct {
	At   time.Duration
	Kind MarkKind
	// Level is the highest of an event's states. Where marks crowd, the highest matters most.
	Level int
	Text  string
	// About names the agent or place that it concerns, if any.
	About string
}

// Branch is one way that the run went.
type Branch struct {
	// Name is "Original", "Branch 1" and so on.
	Name string
	// From is where it left another, and Change the first thing done differently, if any.
	From, End time.Duration
	Change    string
}

// Difference is where two branches first part.
type Difference struct {
	// Checked is how far Work has compared them.
	Checked time.Duration
	// Felt is the first mood that differs, and Did the first thing that happens differently.
	Felt, Did Parting
}

// Parting is a difference between two branches, if one has been Found.
type Parting struct {
	Found bool
	At    time.Duration
	// Agent names who it concerns, if anyone.
	Agent string
	// Here is a sentence on the current branch, and There one on the compared.
	Here, There string
}

// Curve says what to plot.
type Curve struct {
	// Agent is a name. Empty gives the mean of everyone.
	Agent string
	// OpinionOf, a Vertex.Name, puts the agent's opinion of that in place of its mood.
	OpinionOf string
	// Quantity, if there is one, is plotted as Sample.Value. Agent may then name a thing or a room too.
	Quantity Quantity
	// Compared takes it from the compared branch.
	Compared bool
}

// Replayed reports whether the curve is had by replaying the past, which needs history to be on.
func (c Curve) Replayed() bool { return c.OpinionOf != "" || c.Quantity != Quantity{} }

// Sample is a moment of a Curve.
type Sample struct {
	Time time.Duration
	// Mood is a mood or an opinion. Unknown says that the agent did not then
	// remember what the opinion is of, or that the Quantity was then no number.
	Mood    Mood
	Unknown bool
	// Value is that of a Quantity.
	Value float64
	// These are not given with an opinion or a Quantity.
	Productivity, Memories, Associations float64
}
