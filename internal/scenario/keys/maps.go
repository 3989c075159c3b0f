package keys

import "github.com/limbic/limbic/internal/world/plan"

// Map is a Tiled map with ways to read it, or a plan.
var Map = &Shape{"a map", []Key{
	{"file", One, "The path of a Tiled map."},
	{"plan", One, "In place of a file, rows of characters after a |: # is a wall, . is floor and + is a doorway."},
	{"legend", NamesOf(either(One, keyed(Mark))), "What each other character of the plan is: a type of thing, or more."},
}}

// Mark is a character of a plan.
var Mark = &Shape{"a mark", []Key{
	{"room", One, "Names the floor that can be reached from it without passing a doorway."},
	{"floor", OneOf(plan.Floors()...), "How the room's floor looks."},
	{"wall", OneOf(plan.Walls()...), "How the room's walls look."},
	{"type", One, "The type of the thing, which chooses its picture. A door parts rooms, and a spawn only marks a place."},
	{"name", One, "The thing's name. Its marks must then make one rectangle."},
	{"sprite", One, "A built-in picture or a PNG file, in place of its type's."},
	{"solid", flag, "Whether it blocks the way. By default its picture decides."},
	{"facing", OneOf(Facings...), "Which way someone faces who stops on it."},
}}

// Facings are the ways to face.
var Facings = []string{"up", "down", "left", "right"}
