// Package lessons is Q-learning over rooms, and learning the same way from another's face, after Shihab and Chalabi.
package lessons

import (
	"fmt"
	"slices"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
)

// Feature is what the engine registers.
var Feature = action.Feature{
	Steps:     []*action.Step{explore, rehearse, headFor, try, readFace},
	Functions: functions,
	New:       func(s *action.Scheduler) state.Component { return &learners{state.NewPerAgent[Learner](s.World)} },
}

// Definitions are a scenario's lessons.
type Definitions struct {
	// ByBlock has those of each block, in the same order. The loader gives only the first block's.
	ByBlock [][]*Lesson
}

// Repeat implements state.FeatureDefinitions.
func (d *Definitions) Repeat(world *state.Definitions) {
	first := d.ByBlock[0]
	d.ByBlock = make([][]*Lesson, world.Blocks.Count)
	for block := range world.Blocks.Count {
		inBlock := func(id state.ID) state.ID { return world.InBlock(id, block) }
		for _, lesson := range first {
			d.ByBlock[block] = append(d.ByBlock[block], copyOf(lesson, world.Blocks.Prefix(block)+lesson.Name, inBlock, world.Blocks.Origin(block)))
		}
	}
}

// All lists the lessons of every block.
func All(d *state.Definitions) []*Lesson {
	return slices.Concat(state.DefinitionsOf[*Definitions](d).ByBlock...)
}

// Index finds a lesson by name, nearest namespace first.
func Index(names *state.Namespace, name string) (int, error) {
	i, choices := names.Lookup(name, func(n *state.Namespace) map[string]int { return n.Lessons })
	if i < 0 {
		return 0, fmt.Errorf("there is no lesson %q under learning:%s", name, message.Hint(name, choices))
	}
	return i, nil
}

func inBlock(f *lang.Frame, index int) *Lesson {
	return state.DefinitionsOf[*Definitions](f.World.Definitions).ByBlock[f.Block()][index]
}

// Learner is what one agent has learnt, and the face that it shows another who is learning.
type Learner struct {
	Lessons []Progress
	Face    Face
}

// Face is an expression that an actor shows for a moment.
type Face struct {
	Ratio float64
	Until int32
}

// FaceOf names an expression. A move that wastes more than a quarter of the best one's worth earns a scowl.
func FaceOf(ratio float64) string {
	switch {
	case ratio >= 1:
		return "smile"
	case ratio >= 0.75:
		return "frown"
	}
	return "scowl"
}

// Studied gives what has been learnt of a lesson, or nil when it has not been begun.
func (l *Learner) Studied(lesson *Lesson) *Progress {
	if i := slices.IndexFunc(l.Lessons, func(p Progress) bool { return p.Lesson == lesson.Name }); i >= 0 {
		return &l.Lessons[i]
	}
	return nil
}

// study is Studied, but begins the lesson if need be.
func (l *Learner) study(lesson *Lesson) *Progress {
	if l.Studied(lesson) == nil {
		l.Lessons = append(l.Lessons, Progress{Lesson: lesson.Name})
	}
	return l.Studied(lesson)
}

type learners struct{ *state.PerAgent[Learner] }

// Of gives an actor's Learner.
func Of(w *state.World, a *state.Actor) *Learner { return state.ComponentOf[*learners](w).Of(a) }

func (all *learners) Serialize(ar *state.Archive) {
	all.PerAgent.Serialize(ar, "lessons", 1, func(l *Learner) {
		codec.List(ar.Coder, &l.Lessons, func(p *Progress) { p.serialize(ar) })
		codec.Int(ar.Coder, &l.Face.Until)
		ar.Floats(&l.Face.Ratio)
	})
}
