package sim

import "time"

// Story is one of the scenario's stories: that has come to pass.
type Story struct {
	Name     string   `json:"story"`
	Headline string   `json:"text"`
	People   []string `json:"people"`
	// Moments has one for each of its steps. It finished at the last.
	Moments []Moment `json:"moments"`
}

// Moment is something that happened in a story.
type Moment struct {
	At   time.Duration `json:"-"`
	Text string        `json:"text"`
	// Subject names who or what it happened to.
	Subject string `json:"subject"`
}

// Stories lists the latest that have finished, oldest first. The journal tells of each as it does.
func (s *Simulation) Stories() (stories []Story) {
	s.turn.take("Stories", func() {
		for _, found := range s.session.FinishedAfter(0) {
			story := Story{Name: found.Name, Headline: found.Headline, People: []string{}}
			for _, person := range found.People {
				story.People = append(story.People, person.Name)
			}
			for _, step := range found.Steps {
				story.Moments = append(story.Moments, Moment{At: step.At, Text: step.Text, Subject: step.Subject})
			}
			stories = append(stories, story)
		}
	})
	return stories
}
