package scenario

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/lessons"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
	"github.com/limbic/limbic/internal/world/grid"
)

// The paper's reward for reaching the goal, and its discount.
const (
	defaultReward   = 100
	defaultDiscount = 0.8
)

func (l *loader) readLessons(n *yamldoc.Node) {
	for _, p := range l.names(n, "learning") {
		f := l.shaped(p.Value, keys.Lesson)
		lesson := &lessons.Lesson{
			Name: l.space.Prefix + p.Key.Text, Discount: l.Number(f["discount"], "discount", 0, 0.999, defaultDiscount),
			Exits: map[state.ID][]lessons.Valued{}, Doors: map[lessons.Move]lessons.Door{},
		}
		rewards := map[state.ID]float64{}
		l.Need(p.Value, f, "a lesson", "goal")
		for _, room := range l.region(f["goal"]) {
			goal := l.world.Rooms[room]
			lesson.Goals = append(lesson.Goals, goal)
			rewards[goal] = defaultReward
		}
		for _, reward := range l.Pairs(f["rewards"], "rewards") {
			for _, room := range l.region(reward.Key) {
				rewards[l.world.Rooms[room]] = l.Number(reward.Value, "a reward", -1e6, 1e6, 0)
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
		state.Declare(l.space, p.Key.Text, func(n *state.Namespace) map[string]int { return n.Lessons }, len(l.lessons.ByBlock[0]))
		l.lessons.ByBlock[0] = append(l.lessons.ByBlock[0], lesson)
	}
}

// connect works back from the goals to every room that leads to one, and lists their exits.
func (l *loader) connect(lesson *lessons.Lesson, within []int, rewards map[state.ID]float64) {
	world := l.world
	neighbours := func(id state.ID) []int { return world.Grid.Neighbours(world.Declared[id].Rooms[0]) }
	reached := slices.Clone(lesson.Goals)
	for i := 0; i < len(reached); i++ {
		for _, room := range neighbours(reached[i]) {
			if slices.Contains(within, room) && !slices.Contains(reached, world.Rooms[room]) {
				reached = append(reached, world.Rooms[room])
			}
		}
	}
	lesson.Rooms = reached[len(lesson.Goals):]
	for _, from := range lesson.Rooms {
		for _, room := range neighbours(from) {
			if move := (lessons.Move{From: from, To: world.Rooms[room]}); slices.Contains(reached, move.To) {
				lesson.Exits[from] = append(lesson.Exits[from], lessons.Valued{Move: move, Value: rewards[move.To]})
				lesson.Doors[move] = l.door(move)
			}
		}
	}
}

// door finds the middle of the opening that a move crosses.
func (l *loader) door(m lessons.Move) lessons.Door {
	g := l.world.Grid
	before, inside, _ := lessons.Crossing(l.world, g.Cell(l.world.Declared[m.From].Tile), m.From, m.To)
	heading := g.Tile(inside).Sub(g.Tile(before))
	inDoorway := func(p image.Point) bool { return g.Walkable(p) && g.Room(g.Cell(p)) == grid.Outside }
	opening := image.Rectangle{g.Tile(before), g.Tile(before).Add(image.Pt(1, 1))}
	for _, side := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		for p := g.Tile(before).Add(side); g.Doorway(before) && inDoorway(p); p = p.Add(side) {
			opening = opening.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
	}
	middle := opening.Min.Add(opening.Max)
	return lessons.Door{X: float64(middle.X) / 2, Y: float64(middle.Y) / 2, Heading: heading}
}
