package game

import (
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// The arrow keys skip by shortSkip, or by longSkip with Shift.
const shortSkip, longSkip = 5 * time.Second, time.Minute

// handleKeys gives the keyboard to the field that has it, or else to the shortcuts.
func (w *window) handleKeys(in input) {
	s := &w.state
	w.steer(in.heading)
	strokes := in.strokes
	text, err := pasted(strokes, s.Typing)
	if err != nil {
		s.ShowError(err)
	} else if text != "" {
		strokes = append(strokes, view.Stroke{Text: text})
	}
	for _, stroke := range strokes {
		w.panels.Invalidate()
		switch {
		case stroke.Command && stroke.Key == "s":
			s.Requests.Save = true
		case stroke.Command && stroke.Key == "o":
			s.Requests.ListSaves = true
		case s.Typing:
			w.panels.Type(stroke)
		case stroke.Command && stroke.Key == "z" && !stroke.Shift:
			s.Undo()
		case stroke.Command:
			// Other shortcuts with Ctrl are the desktop's.
		case w.walks(stroke, in.byWalkingKey):
		case stroke.Repeat:
			moveInTime(s, stroke)
		default:
			runShortcut(s, stroke)
		}
	}
}

// moveInTime handles the keys that step and skip, which are the only shortcuts that repeat while held.
func moveInTime(s *model.State, stroke view.Stroke) {
	skip := shortSkip
	if stroke.Shift {
		skip = longSkip
	}
	switch stroke.Key {
	case ".":
		s.Step()
	case ",":
		s.StepBack()
	case view.KeyLeft:
		s.Skip(-skip)
	case view.KeyRight:
		s.Skip(skip)
	}
}

func runShortcut(s *model.State, stroke view.Stroke) {
	switch stroke.Key {
	case view.KeySpace:
		s.Paused = !s.Paused
	case view.KeyEnd:
		s.GoToEnd()
	case "1", "2", "3", "4":
		s.SetSpeed(int(stroke.Key[0] - '1'))
	case view.KeyTab:
		if stroke.Shift {
			s.SelectNext(-1)
		} else {
			s.SelectNext(1)
		}
	case "f":
		s.Requests.Follow = true
		if s.Selected == 0 {
			s.ShowMessage("Select someone to follow.")
		}
	case view.KeyHome:
		s.Requests.Fit = true
	case "c":
		s.ToggleDirector()
	case "m":
		s.MemoryOverlay = !s.MemoryOverlay
	case "p":
		s.PlaySelected()
	case "e":
		s.AskNearest()
	case "y", "n":
		s.Reply(stroke.Key == "y")
	case view.KeyEnter:
		s.NextFinding()
	case view.KeyEscape:
		s.Escape()
	case view.KeyF1:
		s.Help = !s.Help
	default:
		takeTool(s, stroke)
		moveInTime(s, stroke)
	}
}
