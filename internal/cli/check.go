package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/world/grid"
	"github.com/limbic/limbic/internal/world/tiled"
)

type checkCommand struct {
	Scenario string `arg:"" help:"A folder, a built-in name, or a Tiled map."`
	JSON     bool   `help:"Print the problems and what the map holds as JSON."`
}

type checkReport struct {
	Problems problem.List `json:"problems"`
	// Map is null when the map could not be read.
	Map *mapReport `json:"map"`
}

type mapReport struct {
	Width   int            `json:"width"`
	Height  int            `json:"height"`
	Solid   int            `json:"solid"`
	Walls   []wallReport   `json:"walls"`
	Rooms   []roomReport   `json:"rooms"`
	Objects []objectReport `json:"objects"`
}

// wallReport is a way in which the map says what blocks.
type wallReport struct {
	By   string `json:"by"`
	Name string `json:"name,omitempty"`
}

type roomReport struct {
	Name       string   `json:"name"`
	Neighbours []string `json:"neighbours"`
}

type objectReport struct {
	Name string   `json:"name"`
	Type string   `json:"type"`
	X    int      `json:"x"`
	Y    int      `json:"y"`
	Tags []string `json:"tags"`
}

func (c *checkCommand) Run(io streams, own own) error {
	report := checkReport{Problems: problem.List{}}
	var loaded *scenario.Scenario
	source, err := scenario.Locate(c.Scenario)
	switch {
	case err == nil:
		source.Extensions = own.extensions
		loaded = scenario.Load(source)
		report.Map = describeMap(loaded)
		report.Problems = append(report.Problems, loaded.Problems...)
		if !report.Problems.Failed() {
			report.Problems = append(report.Problems, loaded.CheckStudies()...)
		}
	case c.JSON:
		report.Problems.Errorf(problem.Pos{File: c.Scenario}, "%v", err)
	default:
		return err
	}
	if c.JSON {
		if err := printJSON(io.out, report); err != nil {
			return err
		}
	} else {
		printProblems(io.err, report.Problems)
	}
	if report.Problems.Failed() {
		return errReported
	}
	if !c.JSON {
		summariseCheck(io.out, c.Scenario, loaded)
	}
	return nil
}

func summariseCheck(out io.Writer, name string, s *scenario.Scenario) {
	size := s.World.Grid.Bounds().Size()
	fmt.Fprintf(out, "%s is fine: %d×%d tiles, %s", name, size.X, size.Y, message.Counted(len(s.World.Rooms)-1, "room"))
	if !scenario.IsMap(s.Source.Path) {
		fmt.Fprintf(out, ", %s, %s, %s", message.Counted(len(s.World.Characters), "agent"), message.Counted(len(s.World.Rules), "rule"), message.Counted(len(s.Events.Kinds), "event"))
	}
	fmt.Fprintln(out)
	fmt.Fprintln(out, wordWalls(wallsOf(s)))
}

func wallsOf(s *scenario.Scenario) []wallReport {
	walls := []wallReport{}
	for _, b := range s.Map.Barriers {
		walls = append(walls, wallReport{string(b.By), b.Name.Text})
	}
	return walls
}

func wordWalls(walls []wallReport) string {
	var ways []string
	for _, w := range walls {
		switch tiled.By(w.By) {
		case tiled.ByShapes:
			ways = append(ways, "the collision shapes of its tiles")
		case tiled.ByPlan:
			ways = append(ways, "its plan")
		default:
			ways = append(ways, fmt.Sprintf("the %s %q", w.By, w.Name))
		}
	}
	if ways == nil {
		return "The map has no walls, so people can walk anywhere on it. To say what blocks on a Tiled map, write map: {file: FILE, solid: {layer: NAME}}."
	}
	return "The map's walls come from " + strings.Join(ways, " and ") + "."
}

func describeMap(s *scenario.Scenario) *mapReport {
	if s.Map == nil {
		return nil
	}
	size := s.World.Grid.Bounds().Size()
	m := &mapReport{Width: size.X, Height: size.Y, Walls: wallsOf(s), Rooms: []roomReport{}, Objects: []objectReport{}}
	for cell := range grid.Cell(size.X * size.Y) {
		if !s.World.Grid.Walkable(s.World.Grid.Tile(cell)) {
			m.Solid++
		}
	}
	for i, id := range s.World.Rooms[1:] {
		room := roomReport{Name: s.World.Declared[id].Name, Neighbours: []string{}}
		for _, n := range s.World.Grid.Neighbours(i + 1) {
			room.Neighbours = append(room.Neighbours, s.World.Declared[s.World.Rooms[n]].Name)
		}
		m.Rooms = append(m.Rooms, room)
	}
	for _, e := range s.World.Declared {
		if e.Kind == state.Thing || e.Kind == state.Spot {
			m.Objects = append(m.Objects, objectReport{e.Name, e.Type, e.Tile.X, e.Tile.Y, append([]string{}, e.Tags...)})
		}
	}
	return m
}

// printProblems gives each as file:line:column: message, with its line below.
func printProblems(out io.Writer, problems problem.List) {
	for _, p := range problems {
		fmt.Fprintln(out, p)
		if p.Source != "" {
			fmt.Fprintf(out, "%6d | %s\n", p.Line, p.Source)
		}
	}
}
