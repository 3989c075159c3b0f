package snapshot

import (
	"cmp"
	"image"
	"slices"

	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/feature/lessons"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Lessons implements view.Session.
func (v Reader) Lessons(into []view.Lesson) []view.Lesson {
	return v.lessonsAmong(v.World.Actors, into)
}

// LessonsOf implements view.Session.
func (v Reader) LessonsOf(block int, into []view.Lesson) []view.Lesson {
	return v.lessonsAmong(v.actorsOf(block), into)
}

func (v Reader) lessonsAmong(actors []*state.Actor, into []view.Lesson) []view.Lesson {
	for _, lesson := range lessons.All(v.World.Definitions) {
		for _, a := range actors {
			if p := lessons.Of(v.World, a).Studied(lesson); p != nil {
				into = append(into, v.lesson(a.ID, lesson, p))
			}
		}
	}
	return into
}

func (v Reader) lesson(agent state.ID, lesson *lessons.Lesson, p *lessons.Progress) view.Lesson {
	shown := view.Lesson{
		Agent: view.ID(agent), Who: v.label(agent), Name: state.Short(lesson.Name), Goal: v.label(lesson.Goals[0]),
		Moves: int(p.Moves), Fewest: lesson.Fewest(p.Began),
	}
	for _, moves := range p.Attempts {
		shown.Attempts = append(shown.Attempts, int(moves))
	}
	for _, q := range p.Values {
		if move, ok := v.move(lesson, p, q); ok {
			move.Best = q.Value > 0 && q.Value >= lesson.Best(p.Values, q.From)
			shown.Values = append(shown.Values, move)
		}
	}
	for _, seen := range p.Seen {
		if move, ok := v.move(lesson, p, seen); ok {
			move.Face = lessons.FaceOf(seen.Value)
			shown.Seen = append(shown.Seen, move)
		}
	}
	return shown
}

// move describes a move, and reports whether its door still exists: an edit may have closed it.
func (v Reader) move(lesson *lessons.Lesson, p *lessons.Progress, m lessons.Valued) (view.Move, bool) {
	w := v.World
	door, ok := lesson.Doors[m.Move]
	return view.Move{
		From: state.Short(w.NameOf(m.From)), To: state.Short(w.NameOf(m.To)), Value: m.Value, Latest: m.Move == p.Last,
		Door: view.Point{X: door.X, Y: door.Y}, Heading: direction(door.Heading),
	}, ok
}

func direction(p image.Point) view.Point { return view.Point{X: float64(p.X), Y: float64(p.Y)} }

// Decision implements view.Session.
func (v Reader) Decision(agent view.ID, into *view.Decision) bool {
	a := v.World.Actor(state.ID(agent))
	if a == nil {
		return false
	}
	tables, decided := decisions.Tables(v.World.Definitions), decisions.Of(v.World, a)
	i := slices.IndexFunc(tables, func(t *decisions.Table) bool { return t.Name == decided.Table })
	if i < 0 {
		return false
	}
	emotion, blend := v.World.Dominant(v.World.Peek(a).Mood())
	*into = view.Decision{
		Name: state.Short(decided.Table), Feeling: cmp.Or(blend, emotion), At: state.Time(decided.At),
		Emotions: options(tables[i].Emotions, decided.Emotion), Decisions: options(tables[i].Decisions, decided.Decision),
	}
	return true
}

func options(rows []decisions.Options, used string) (shown []view.Options) {
	for _, row := range rows {
		own := view.Options{Name: row.Name, Used: row.Name == used}
		for i, name := range row.Names {
			own.Options = append(own.Options, view.Option{Name: name, Percent: row.Percents[i], Wins: name == row.Winner()})
		}
		shown = append(shown, own)
	}
	return shown
}
