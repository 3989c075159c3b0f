package sprite

import (
	"image"
	"slices"
)

// A person's sheet has a row for each Facing. A row holds the frames of each
// Action in order, then a face for each of Emotions.
const (
	FrameWidth  = 24
	FrameHeight = 32
	SheetWidth  = (faceColumn + faceCount) * FrameWidth
	SheetHeight = 4 * FrameHeight

	faceColumn = 19
	faceCount  = 8
)

// Feet is the point of a frame that goes on the middle of the bottom edge of
// the person's tile, seated or not. Frames bring their own shadow.
var Feet = image.Pt(FrameWidth/2, FrameHeight)

// Facing is the way a person looks, and a row of the sheet.
type Facing int

// The facings, from the top row down.
const (
	Down Facing = iota
	Left
	Right
	Up
)

// Facings names each Facing as maps and scenarios do.
var Facings = []string{"down", "left", "right", "up"}

// Poses are the poses that a scenario or a map can ask for.
var Poses = []string{"stand", "sit", "use", "talk", "lie"}

// Action is one looped animation of a sheet.
type Action int

// The actions, from the left column on.
const (
	Stand Action = iota
	Walk
	Sit
	Use
	SitUse
	Talk
	Carry
	CarryWalk
	SitTalk
)

// actions gives each action's first column and the time of one frame. headDrop has,
// for each frame, how many pixels the head is below its standing place.
var actions = [...]struct {
	column, milliseconds int
	headDrop             []int
}{
	Stand:     {0, 1000, []int{0}},
	Walk:      {1, 140, []int{1, 0, 1, 0}},
	Sit:       {5, 1000, []int{1}},
	Use:       {6, 260, []int{0, 0}},
	SitUse:    {8, 200, []int{1, 1}},
	Talk:      {10, 340, []int{0, 0}},
	Carry:     {12, 1000, []int{0}},
	CarryWalk: {13, 140, []int{1, 0, 1, 0}},
	SitTalk:   {17, 340, []int{1, 1}},
}

// State is what a person's body is doing.
type State struct {
	Pose                      string // one of Poses; anything else stands
	Seated, Walking, Carrying bool
}

// Action picks the animation that shows the state best.
func (s State) Action() Action {
	seated := s.Seated || s.Pose == "sit"
	switch {
	case s.Walking && s.Carrying:
		return CarryWalk
	case s.Walking:
		return Walk
	case seated && s.Pose == "use":
		return SitUse
	case seated && s.Pose == "talk":
		return SitTalk
	case seated:
		return Sit
	case s.Pose == "use":
		return Use
	case s.Pose == "talk":
		return Talk
	case s.Carrying:
		return Carry
	}
	return Stand
}

// Frames is how many frames the action has.
func (a Action) Frames() int { return len(actions[a].headDrop) }

// FrameAt is the frame to show at a time in milliseconds.
func (a Action) FrameAt(milliseconds int) int {
	return wrap(milliseconds/actions[a].milliseconds, a.Frames())
}

// Frame is where a frame is in the sheet. Frame numbers wrap around.
func Frame(a Action, f Facing, frame int) image.Rectangle {
	return cell(actions[a].column+wrap(frame, a.Frames()), f)
}

// Face is where the overlay for an emotion is in the sheet. It is as big as a
// frame and is drawn over one, moved by FaceOffset. Frames have a neutral face
// already, so for a name not in Emotions there is none.
func Face(emotion string, f Facing) (image.Rectangle, bool) {
	i := slices.Index(Emotions, emotion)
	if i < 0 {
		return image.Rectangle{}, false
	}
	return cell(faceColumn+i, f), true
}

// FaceOffset is how far the head is from its standing place in a frame.
func FaceOffset(a Action, frame int) image.Point {
	return image.Pt(0, actions[a].headDrop[wrap(frame, a.Frames())])
}

// Hand is the point of a frame on which a prop is centred, and whether the
// prop is drawn before the person rather than after.
func Hand(a Action, f Facing, frame int) (at image.Point, behind bool) {
	hands := [...]image.Point{Down: {16, 22}, Left: {5, 21}, Right: {19, 21}, Up: {19, 21}}
	return hands[f].Add(FaceOffset(a, frame)), f == Up
}

func cell(column int, f Facing) image.Rectangle {
	return image.Rect(0, 0, FrameWidth, FrameHeight).Add(image.Pt(column*FrameWidth, int(f)*FrameHeight))
}

func wrap(i, n int) int { return (i%n + n) % n }
