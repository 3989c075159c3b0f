package view

import "image"

// WindowReport is what the window tells the end-to-end tests.
// Positions are in device pixels from the window's top left.
type WindowReport struct {
	Serial   int
	FPS      float64
	Size     image.Point
	Cursor   image.Point
	Down     bool
	Controls map[string]image.Rectangle
	// Actors, Things and Hash are given only while paused.
	Actors, Things map[string]image.Point
	Hash           string

	Scenario          string
	Milliseconds      int64
	Paused, Following bool
	Speed             float64
	Afar              bool
	Block             int
	Selected, Toast   string
	Mood              Mood
	Opinions          map[string]Mood
	Events            []string
	// Enlarged names the canvas over the world, and Event is the one that the panels describe.
	Enlarged string
	Event    ID
	// Tree is the selected agent's, and RunningLeaf the last of its nodes that runs.
	Tree        string
	RunningLeaf int
	Status      Status
	// Knowers know the chosen memory, and Arrows are the Q-values on the doors.
	Knowers []Knower
	Arrows  []Arrow
	// Versions are those of the chosen memory.
	Versions []Version

	// Directing says that the Director is on, Subject who or what it shows, and Shown how many steps it has captioned.
	Directing bool
	Subject   string
	Shown     int
	// Story is the one that is unfolded, and Asked the question that the open tab asks.
	Story *Story
	Asked Question

	// Tool names the hand in use, and Placement is what it holds over the world. Acts word the user's marks on the timeline.
	Tool      string
	Placement *Placement
	Acts      []string

	// End is how many milliseconds the current Branch has been played.
	End              int64
	Branch, Compared string
	Branches         []Branch
	Difference       Difference
	HistoryBytes     int64
	// Ghosts gives, by name, where each ghost was last drawn.
	Ghosts map[string]image.Rectangle

	// Heard is who last spoke to the player.
	Play     Play
	Heard    Actor
	Notebook Notebook
	Seed     uint64

	// Footprint is taken just after a scenario opens, and is nil until then.
	Footprint *Footprint
}

// Footprint is what the program holds once its garbage is collected.
type Footprint struct {
	// HeapBytes leaves out QueueBytes, which are Ebitengine's draw queues. Those stay as large as the heaviest frame so far has needed.
	HeapBytes, QueueBytes, ImageBytes int64
	Goroutines                        int
}

// Arrow is a Q-value as it was last drawn, in device pixels.
type Arrow struct {
	Move
	Tail, Tip image.Point
	// Share is its part of the highest value.
	Share float64
}
