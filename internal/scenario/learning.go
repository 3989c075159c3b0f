package scenario

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/format"
	"github.com/limbic/limbic/internal/learn"
	"github.com/limbic/limbic/internal/stage"
	"github.com/limbic/limbic/internal/world"
	"github.com/limbic/limbic/internal/yamldoc"
)

// The paper's reward for reaching the goal, and its discount.
const (
	defaultReward   = 100
	defaultDiscount = 0.8
)

func (l *loader) readLessons(n *yamldoc.Node) {
	for _, p := range l.names(n, "learning") {
		f := l.shaped(p.Value, format.Lesson)
		lesson := &learn.Lesson{
			Name: l.space.Prefix + p.Key.Text, Index: len(l.setup.Lessons), Discount: l.Number(f["discount"], "discount", 0, 0.999, defaultDiscount),
			Exits: map[stage.ID][]learn.Valued{}, Doors: map[learn.Move]learn.Door{},
		}
		rewards := map[stage.ID]float64{}
		l.Need(p.Value, f, "a lesson", "goal")
		for _, room := range l.region(f["goal"]) {
			lesson.Goals, rewards[l.setup.Rooms[room]] = append(lesson.Goals, l.setup.Rooms[room]), defaultReward
		}
		for _, reward := range l.Pairs(f["rewards"], "rewards") {
			for _, room := range l.region(reward.Key) {
				rewards[l.setup.Rooms[room]] = l.Number(reward.Value, "a reward", -1e6, 1e6, 0)
			}
		}
		within := l.region(f["within"])
		if within == nil {
			within = l.ownRooms()
		}
		l.connect(lesson, within, rewards)
		if len(lesson.Goals) > 0 && len(lesson.Rooms) == 0 {
			l.Errorf(f["goal"], "no room of the lesson leads to its goal")
		}
		stage.Declare(l.space, p.Key.Text, func(n *stage.Namespace) map[string]int { return n.Lessons }, len(l.setup.Lessons))
		l.setup.Lessons = append(l.setup.Lessons, lesson)
	}
}

// connect works back from the goals to every room that leads to one, and lists their exits.
func (l *loader) connect(lesson *learn.Lesson, within []int, rewards map[stage.ID]float64) {
	setup := l.setup
	neighbours := func(id stage.ID) []int { return setup.Grid.Neighbours(setup.Entities[id].Rooms[0]) }
	reached := slices.Clone(lesson.Goals)
	for i := 0; i < len(reached); i++ {
		for _, room := range neighbours(reached[i]) {
			if slices.Contains(within, room) && !slices.Contains(reached, setup.Rooms[room]) {
				reached = append(reached, setup.Rooms[room])
			}
		}
	}
	lesson.Rooms = reached[len(lesson.Goals):]
	for _, from := range lesson.Rooms {
		for _, room := range neighbours(from) {
			if move := (learn.Move{From: from, To: setup.Rooms[room]}); slices.Contains(reached, move.To) {
				lesson.Exits[from] = append(lesson.Exits[from], learn.Valued{Move: move, Value: rewards[move.To]})
				lesson.Doors[move] = l.door(move)
			}
		}
	}
}

// door finds the middle of the opening that a move crosses.
func (l *loader) door(m learn.Move) learn.Door {
	grid := l.setup.Grid
	before, inside, _ := l.setup.Crossing(grid.Cell(l.setup.Entities[m.From].Tile), m.From, m.To)
	heading := grid.Tile(inside).Sub(grid.Tile(before))
	inDoorway := func(p image.Point) bool { return grid.Walkable(p) && grid.Room(grid.Cell(p)) == world.Outside }
	opening := image.Rectangle{grid.Tile(before), grid.Tile(before).Add(image.Pt(1, 1))}
	for _, side := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		for p := grid.Tile(before).Add(side); grid.Doorway(before) && inDoorway(p); p = p.Add(side) {
			opening = opening.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
	}
	middle := opening.Min.Add(opening.Max)
	return learn.Door{X: float64(middle.X) / 2, Y: float64(middle.Y) / 2, Heading: heading}
}
