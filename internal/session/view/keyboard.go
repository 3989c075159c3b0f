package view

// Stroke is one press or repeat of a key, as the user's layout means it.
type Stroke struct {
	// Key names it for shortcuts: a lower-case character such as "f" or ".", or one of the
	// constants. It is empty when the stroke can only be text.
	Key string
	// Text is what it types or pastes.
	Text string
	// Command is Ctrl or Cmd.
	Shift, Command bool
	// Repeat says that the key has been held since an earlier stroke.
	Repeat bool
}

// The keys that have no character.
const (
	KeyLeft      = "Left"
	KeyRight     = "Right"
	KeyHome      = "Home"
	KeyEnd       = "End"
	KeyBackspace = "Backspace"
	KeyDelete    = "Delete"
	KeyEnter     = "Enter"
	KeyEscape    = "Escape"
	KeyTab       = "Tab"
	KeySpace     = "Space"
	KeyF1        = "F1"
)
