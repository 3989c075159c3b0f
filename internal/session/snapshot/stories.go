package snapshot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/feature/stories"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// UnderWay gives at most mostOfAName stories of one name, so that a common one does not crowd out the rest.
const mostUnderWay, mostOfAName = 30, 3

// FinishedAfter lists the stories whose last step comes after the one with a serial, oldest first.
func (v Reader) FinishedAfter(serial int) []view.Story {
	finished := stories.Of(v.World).Finished
	first := len(finished)
	for first > 0 && last(finished[first-1].Moments).Serial > serial {
		first--
	}
	var found []view.Story
	for i := first; i < len(finished); i++ {
		found = append(found, v.finished(&finished[i]))
	}
	return found
}

// UnderWay implements view.Session.
func (v Reader) UnderWay(block int) []view.Story {
	further := func(a, b *stories.Match) int {
		return cmp.Or(len(b.Moments)-len(a.Moments), last(b.Moments).Serial-last(a.Moments).Serial)
	}
	best := make([][]*stories.Match, len(stories.Patterns(v.World.Definitions)))
	for m := range stories.Of(v.World).UnderWay() {
		kept := best[m.Pattern]
		place, isAlike := slices.BinarySearchFunc(kept, m, further)
		if place < mostOfAName && !isAlike && v.blockOfEntry(&last(m.Moments).Entry) == block {
			best[m.Pattern] = slices.Insert(kept[:min(len(kept), mostOfAName-1)], place, m)
		}
	}
	var found []view.Story
	for _, m := range slices.Concat(best...) {
		found = append(found, v.unfinished(m))
	}
	slices.SortStableFunc(found, func(a, b view.Story) int {
		return cmp.Or(cmp.Compare(b.Progress(), a.Progress()), cmp.Compare(b.Rarity, a.Rarity), b.Last().Serial-a.Last().Serial)
	})
	return found[:min(len(found), mostUnderWay)]
}

func last(moments []*stories.Moment) *stories.Moment { return moments[len(moments)-1] }

func (v Reader) finished(s *stories.Story) view.Story {
	story := v.story(s.Name, s.Cast, s.Moments)
	story.Headline, story.Length = s.Headline, len(s.Moments)
	return story
}

func (v Reader) unfinished(m *stories.Match) view.Story {
	pattern := &stories.Patterns(v.World.Definitions)[m.Pattern]
	story := v.story(pattern.Name, m.Cast, m.Moments)
	story.Length = len(pattern.Steps)
	return story
}

func (v Reader) story(name string, cast stories.Cast, moments []*stories.Moment) view.Story {
	w := v.World
	story := view.Story{Name: name, Title: storyTitle(name), Rarity: stories.Of(w).Rarity(name)}
	people := cast.People(w)
	// Someone whom a step names outright is not in the cast.
	for _, moment := range moments {
		if id := v.Find(moment.Agent); moment.Agent != "" && !slices.Contains(people, id) {
			people = append(people, id)
		}
	}
	for _, id := range people {
		if a := w.Actor(id); a != nil {
			story.People = append(story.People, view.Actor{Name: w.NameOf(id), Label: v.label(id), Sprite: a.Character.Sprite})
		}
	}
	for _, moment := range moments {
		step := v.storyStep(moment)
		if step.Subject == "" && len(story.People) > 0 {
			step.Subject = story.People[0].Name
		}
		story.Steps = append(story.Steps, step)
		story.Block = v.blockOfEntry(&moment.Entry)
	}
	return story
}

func storyTitle(name string) string {
	return Capital(strings.ToLower(action.Spaced(state.Short(name))))
}

func (v Reader) blockOfEntry(e *state.Entry) int {
	block, _, _ := v.World.Blocks.Split(cmp.Or(e.Agent, e.Event, e.Room))
	return int(block)
}

func (v Reader) storyStep(moment *stories.Moment) view.StoryStep {
	e := moment.Entry
	step := view.StoryStep{
		Serial: moment.Serial, At: state.Time(e.Time), Subject: cmp.Or(e.Agent, e.About, e.Room), Event: e.Event,
		Why: view.Question{Agent: e.Agent},
	}
	switch e.Kind {
	case "done", "fail":
		step.Rule = e.Rule
		step.Why = view.Question{Topic: view.WhyOpinion, Agent: e.Agent, About: e.About}
	case "tell":
		step.Why = view.Question{Topic: view.WhyOpinion, Agent: e.To, About: e.About}
	case "bond":
		step.Why = view.Question{Topic: view.WhyOpinion, Agent: e.Agent, About: e.To}
	case "event":
		step.Subject = cmp.Or(e.About, e.Room, e.Agent)
	}
	// A story is about the deed, not about its being over.
	if e.Kind == "done" {
		e.Kind = "decide"
	}
	step.Text = v.Sentence(&e)
	if e.Kind == "group" && e.State == "done" {
		step.Text = "The " + action.Spaced(e.Text) + " is done"
	}
	return step
}
