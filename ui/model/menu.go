package model

import (
	"cmp"
	"image"
)

// Menu is a list of choices that opens at the pointer. The zero Menu is closed.
type Menu struct {
	// At is in device pixels.
	At    image.Point
	Title string
	Items []MenuItem
	// Serial differs for each list that has been shown.
	Serial int
}

// MenuItem is one choice.
type MenuItem struct {
	// ID tells it from the others of its list. Its control is named "menu/" and the ID.
	ID, Label string
	// Note is set dimly at the right.
	Note string
	// Refusal says why it cannot be chosen, and is shown under the label.
	Refusal string
	// Choosing it calls Do, or else replaces the list with the one that More gives.
	Do   func()
	More func() []MenuItem
	// Title heads that list, if the Label should not.
	Title string
}

// OpenMenu shows a list in place of any other. An empty one shows nothing.
func (s *State) OpenMenu(at image.Point, title string, items []MenuItem) {
	s.Menu = Menu{At: at, Title: title, Items: items, Serial: s.Menu.Serial + 1}
}

// MenuOpen reports whether a menu is on show.
func (s *State) MenuOpen() bool { return len(s.Menu.Items) > 0 }

// CloseMenu closes the menu, if one is open.
func (s *State) CloseMenu() { s.Menu.Items = nil }

// Choose carries out an item of the menu.
func (s *State) Choose(item MenuItem) {
	switch {
	case item.Refusal != "":
	case item.More != nil:
		items := item.More()
		if len(items) == 0 {
			items = []MenuItem{{ID: "none", Label: "Nothing", Refusal: "There is none to choose from."}}
		}
		s.OpenMenu(s.Menu.At, cmp.Or(item.Title, item.Label), items)
	default:
		s.CloseMenu()
		item.Do()
	}
}
