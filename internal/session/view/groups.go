package view

// RunningGroup is a group of a live event whose tree is running.
type RunningGroup struct {
	// Event is the instance, Kind its Marker's name, and Index the group's place in its Groups.
	Event ID
	Kind  string
	Index int
	// At is where the event happens.
	At Point
	// Members are the agents that the tree drives. The first is its lead.
	Members []ID
	Tree    Tree
}
