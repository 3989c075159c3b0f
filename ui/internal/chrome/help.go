package chrome

import (
	"strings"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/play"
	"github.com/limbic/limbic/ui/internal/tree"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
	"github.com/limbic/limbic/ui/palette"
)

var keys = [][2]string{
	{"Space", "Pause or resume"},
	{", and .", "One tick back, or on; hold to repeat"},
	{"←  →", "5 seconds back, or on; with Shift, a minute"},
	{"End", "Return from the past"},
	{"1 2 3 4", "Run at 1×, 4×, 16× or Max"},
	{"Tab", "Next person; with Shift, the previous"},
	{"F", "Follow the selection"},
	{"P", "Play as the selected person"},
	{"C", "Let the Director follow the stories"},
	{"Home", "Fit the map to the window"},
	{"M", "Draw the memory over the world"},
	{"Esc", "Close what is open, or select nobody"},
}

var saveKeys = [][2]string{{"Ctrl S", "Save the run"}, {"Ctrl O", "Load a save"}}

var gestures = [][2]string{
	{"Click", "Select a person, thing, room or event"},
	{"2 clicks", "Dive to that place"},
	{"Right", "Move, whisper, lock, change or remove it"},
	{"Drag", "Pan the world or a zoomed graph"},
	{"Wheel", "Zoom at the pointer, or scroll a list"},
	{"Hover", "Name it, or show shortened text in full"},
}

// Help lists the controls and explains the marks, over the middle of the world.
func Help(c *kit.Context, s *model.State, world geom.Rect) {
	r := geom.Around(world.Mid(), min(740, world.W), min(448, world.H))
	c.Round(r, kit.Radius, palette.Panel)
	c.Outline(r, kit.Radius, 1, palette.Accent)
	c.Float(r)
	c.Name("help/panel", r)
	r = r.Inset(20, 14)
	top := r.CutTop(30)
	c.ButtonsRight(&top, kit.Button{ID: "help/close", Label: "Close", Tip: "Esc", Do: func() { s.Help = false }})
	c.Label(top, "How to watch and meddle", kit.Title)

	left := &kit.Column{Context: c, X: r.X, Y: r.Y, W: r.W/2 - 12}
	left.Section("Keys", "")
	left.Keys(keys)
	if s.HasHands() {
		left.Keys(handKeys())
	}
	if s.Saves.Offered {
		left.Keys(saveKeys)
	}

	right := &kit.Column{Context: c, X: r.Mid().X + 12, Y: r.Y, W: left.W}
	right.Section("Mouse", "")
	right.Keys(gestures)
	if s.Player() != 0 {
		right.Section("Playing", "these come first while you play "+s.Playing.Actor.Label)
		right.Keys(play.Controls)
		return
	}
	right.Section("What if", "")
	right.Paragraph("Drag the timeline back, change something and resume. The run you left shows as ghosts and dashed curves.", kit.Small)
	right.Section("Moods", "icons on the map, bars in the panels")
	moodKey(c, right.Take(68))
	right.Section("Trees", "")
	tree.Legend(c, right.Take(18))
}

func handKeys() [][2]string {
	var keys, names []string
	for _, tool := range model.Tools {
		keys, names = append(keys, strings.ToUpper(tool.Key)), append(names, strings.ToLower(tool.Name))
	}
	return [][2]string{{strings.Join(keys, " "), words.Capital(strings.Join(names, ", "))}, {"Ctrl Z", "Take back your last act"}}
}

// moodKey shows an example of the four bars, with the name and the icon of the emotion at each end.
func moodKey(c *kit.Context, r geom.Rect) {
	const nameWidth, iconWidth, barWidth = 70, 24, 110
	c.MoodBars(geom.R(r.X+nameWidth+iconWidth, r.Y+1, barWidth, r.H), view.Mood{0.85, 0.25, 0.9, 0.3})
	rowHeight := r.H / float64(len(view.Emotions))
	for axis, ends := range view.Emotions {
		row := r.CutTop(rowHeight)
		c.LabelRight(row.CutLeft(nameWidth), ends[0], kit.Small.In(palette.Emotions[axis][0]))
		emotionIcon(c, row.CutLeft(iconWidth).Mid(), ends[0])
		row.CutLeft(barWidth)
		emotionIcon(c, row.CutLeft(iconWidth).Mid(), ends[1])
		c.Label(row, ends[1], kit.Small.In(palette.Emotions[axis][1]))
	}
}

// emotionIcon puts the icon on a pale plate, as on the map.
func emotionIcon(c *kit.Context, at geom.Point, emotion string) {
	c.Round(geom.Around(at, 15, 15), 3, palette.Text)
	c.Emote(emotion, at)
}
