package model

import "time"

// Toast is a passing message.
type Toast struct {
	Text  string
	Error bool
	Left  time.Duration
}

// ShowMessage shows a toast.
func (s *State) ShowMessage(text string) { s.Toast = Toast{Text: text, Left: 3 * time.Second} }

// ShowError shows an error as a toast.
func (s *State) ShowError(err error) {
	s.Toast = Toast{Text: err.Error(), Error: true, Left: readingTime(err.Error())}
}

func readingTime(text string) time.Duration {
	return max(7*time.Second, time.Duration(len(text))*60*time.Millisecond)
}
