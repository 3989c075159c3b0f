package keys

import "github.com/limbic/limbic/internal/world/plan"

// Map is a Tiled map with ways to read it, or a plan.
var Map = &Shape{"a map", []Key{
	{"file", One, "The path of a Tiled map."},
	{"solid", keyed(Solid), "What blocks on the Tiled map, in place of the usual conventions."},
	{"hide", several, "Layers of the Tiled map that are not drawn."},
	{"rooms", ListOf(either(One, NamesOf(either(One, keyed(MarkedRoom))))), "Layers of the Tiled map that mark rooms, or for each room its layer."},
	{"plan", One, "In place of a file, rows of characters after a |: # is a wall, . is floor and + is a doorway."},
	{"legend", NamesOf(either(One, keyed(Mark))), "What each other character of the plan is: a type of thing, or more."},
}}

// Solid says where a Tiled map has its walls.
var Solid = &Shape{"solid", []Key{
	{"layer", several, "Layers on which every tile and object blocks."},
	{"property", several, "Properties that are true on what blocks."},
	{"class", several, "Classes of what blocks."},
	{"shapes", flag, "The collision shapes of tiles block."},
}}

// MarkedRoom is a room that a layer marks.
var MarkedRoom = &Shape{"a room", []Key{
	{"layer", One, "The layer whose tiles or shapes make the room."},
	{"at", several, "A column and a row. Only the cells with the same tile as that one count."},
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
