package view

import "time"

// Bond runs from one person to another.
type Bond struct {
	// Kind is one of Setting.Bonds.
	Kind     string
	From, To ID
	// Who and Whom are the labels of From and To.
	Who, Whom string
	Since     time.Duration
	// Returned says that To has the same bond to From, and Gone that To has been taken out of the world.
	Returned, Gone bool
}
